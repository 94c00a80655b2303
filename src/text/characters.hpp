// Tests and small changes of code points.
#pragma once

#include <string>
#include <string_view>

#include "text/position.hpp"
#include "text/token.hpp"

namespace listreader::text {

inline bool is_letter(char32_t c) { return kind_of(c) == TokenKind::word; }
inline bool is_digit(char32_t c) { return kind_of(c) == TokenKind::numeral; }
inline bool is_alphanumeric(char32_t c) { return kind_of(c) <= TokenKind::numeral; }

/// Line and page breaks too.
inline bool is_blank(char32_t c) {
  if (c < 0x80) return c == U' ' || c == U'\n' || c == U'\f' || c == U'\t';
  return kind_of(c) == TokenKind::space;
}

inline bool is_line_end(char32_t c) { return c == U'\n' || c == U'\f'; }

bool is_upper_beyond_ascii(char32_t character);
inline bool is_upper(char32_t c) { return c < 0x80 ? c - U'A' < 26 : is_upper_beyond_ascii(c); }

/// A level stroke of any length, as OCR gives them: - – — _ and their like. For the marks that
/// split a word, see is_hyphen().
inline bool is_dash(char32_t c) {
  if (c < 0x80) return c == U'-' || c == U'_';
  return (c >= U'\u2010' && c <= U'\u2015') || c == U'\u2212' || c == U'\u2500' || c == U'\u2E3A' ||
         c == U'\u2E3B' || c == U'\uFF0D';
}

/// Whether it belongs to a script that puts no spaces between words, such as Chinese, Japanese or
/// Thai, or is a full-width mark of one.
bool is_unspaced(char32_t character);

char32_t fold_case_beyond_ascii(char32_t character);
/// Lower case, code point for code point; a long s becomes s.
inline char32_t fold_case(char32_t c) {
  if (c >= 0x80) return fold_case_beyond_ascii(c);
  return is_upper(c) ? c | 0x20U : c;
}
std::u32string fold_case(std::u32string_view characters);

char32_t without_accent_beyond_ascii(char32_t character);
inline char32_t without_accent(char32_t c) { return c < 0x80 ? c : without_accent_beyond_ascii(c); }

/// The range without the white space at its ends.
Range trim(std::u32string_view characters, Range range);

}  // namespace listreader::text
