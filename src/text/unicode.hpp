#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace listreader::text {

/// An invalid sequence becomes U+FFFD.
std::u32string to_code_points(std::string_view utf8);
void append_code_points(std::u32string& code_points, std::string_view utf8);

std::string to_utf8(std::u32string_view code_points);
void append_utf8(std::string& utf8, std::u32string_view code_points);

/// The length of valid UTF-8 in code points.
std::size_t count_code_points(std::string_view utf8);

}  // namespace listreader::text
