// Tests and small changes of code points that the module's readers share.
#pragma once

#include <string>
#include <string_view>

#include "text/position.hpp"
#include "text/token.hpp"

namespace listreader::form {

inline bool is_letter(char32_t c) { return text::kind_of(c) == text::TokenKind::word; }
inline bool is_digit(char32_t c) { return text::kind_of(c) == text::TokenKind::numeral; }
inline bool is_alphanumeric(char32_t c) { return text::kind_of(c) <= text::TokenKind::numeral; }

/// Line and page breaks too.
inline bool is_blank(char32_t c) {
  if (c < 0x80) return c == U' ' || c == U'\n' || c == U'\f' || c == U'\t';
  return text::kind_of(c) == text::TokenKind::space;
}

inline bool is_line_end(char32_t c) { return c == U'\n' || c == U'\f'; }

bool is_upper(char32_t character);

/// Lower case, code point for code point; a long s becomes s.
char32_t fold_case(char32_t character);
std::u32string fold_case(std::u32string_view characters);

char32_t without_accent(char32_t character);

/// The range without the white space at its ends.
text::Range trim(std::u32string_view characters, text::Range range);

}  // namespace listreader::form
