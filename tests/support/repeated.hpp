#pragma once

#include <string>
#include <string_view>

namespace listreader::test {

inline std::string repeated(std::string_view piece, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += piece;
  return text;
}

}  // namespace listreader::test
