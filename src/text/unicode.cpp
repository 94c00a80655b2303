#include "text/unicode.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>

namespace listreader::text {

void append_code_points(std::u32string& code_points, std::string_view utf8) {
  std::size_t size = code_points.size();
  code_points.resize(size + utf8.size());
  for (std::size_t at = 0; at < utf8.size();) {
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(utf8.data(), at, utf8.size(), character);
    code_points[size++] = character;
  }
  code_points.resize(size);
}

std::u32string to_code_points(std::string_view utf8) {
  std::u32string code_points;
  append_code_points(code_points, utf8);
  return code_points;
}

void append_utf8(std::string& utf8, std::u32string_view code_points) {
  for (std::size_t at = 0; at < code_points.size();) {
    std::array<char, 256> bytes;
    std::size_t size = 0;
    for (; at < code_points.size() && size + U8_MAX_LENGTH <= bytes.size(); ++at) {
      // ICU measures a surrogate as no bytes, and then writes three.
      const char32_t valid = U8_LENGTH(code_points[at]) == 0 ? U'\uFFFD' : code_points[at];
      U8_APPEND_UNSAFE(bytes, size, valid);
    }
    utf8.append(bytes.data(), size);
  }
}

std::string to_utf8(std::u32string_view code_points) {
  std::string utf8;
  utf8.reserve(code_points.size());
  append_utf8(utf8, code_points);
  return utf8;
}

std::size_t count_code_points(std::string_view utf8) {
  return std::ranges::count_if(utf8, [](char byte) { return !U8_IS_TRAIL(byte); });
}

}  // namespace listreader::text
