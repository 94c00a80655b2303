#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace listreader::io {

/// A failure that the user can act on. The message is one line: "place: cause; remedy".
class Error : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// The request itself is malformed, whatever the data.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace listreader::io
