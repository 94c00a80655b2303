#pragma once

#include <cwchar>
#include <string_view>

namespace listreader::text {

/// As `characters.find(sought, from)`, but several times as fast over a long stretch.
inline std::size_t find(std::u32string_view characters, char32_t sought, std::size_t from) {
  static_assert(sizeof(wchar_t) == sizeof(char32_t));
  if (from >= characters.size()) return std::u32string_view::npos;
  const auto* first = reinterpret_cast<const wchar_t*>(characters.data());
  const wchar_t* found =
      std::wmemchr(first + from, static_cast<wchar_t>(sought), characters.size() - from);
  return found == nullptr ? std::u32string_view::npos : found - first;
}

}  // namespace listreader::text
