// Small operations on bytes, for the ASCII syntax of files, names and protocols.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace listreader::io {

inline constexpr std::string_view kDigits = "0123456789";

inline bool is_white(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

inline std::string_view trim(std::string_view text) {
  while (!text.empty() && is_white(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_white(text.back())) text.remove_suffix(1);
  return text;
}

inline char lower_byte(char byte) {
  return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

inline std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_byte);
  return lower;
}

/// Takes what comes before the first `separator` off `rest`, and the separator with it.
inline std::string_view take_until(std::string_view& rest, char separator) {
  const std::string_view taken = rest.substr(0, rest.find(separator));
  rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
  return taken;
}

/// None unless all of `digits` is one number that the type can hold.
template <typename Integer>
std::optional<Integer> to_integer(std::string_view digits, int base = 10) {
  Integer number = 0;
  const char* end = digits.data() + digits.size();
  const auto result = std::from_chars(digits.data(), end, number, base);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return number;
}

/// The byte of the escape, such as %20, that `text` starts with.
inline std::optional<unsigned char> percent_escape(std::string_view text) {
  if (text.size() < 3 || text.front() != '%') return std::nullopt;
  return to_integer<unsigned char>(text.substr(1, 2), 16);
}

}  // namespace listreader::io
