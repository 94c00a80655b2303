#pragma once

#include <string>

#include "io/error.hpp"

namespace listreader::test {

/// The message that `action` fails with.
template <typename Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const io::Error& error) {
    return error.what();
  }
  return "(no error)";
}

}  // namespace listreader::test
