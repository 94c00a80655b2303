#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "text/position.hpp"

namespace listreader::text {

enum class TokenKind : std::uint8_t {
  word,         // a run of letters, with their combining marks
  numeral,      // a run of digits
  space,        // a run of white space within a line
  newline,      // one line feed
  page_break,   // one form feed
  punctuation,  // one character of any other kind
};

struct Token {
  Range range;
  TokenKind kind = TokenKind::punctuation;
};

/// The kind of token that a character belongs to.
TokenKind kind_of(char32_t character);

/// Whether a character can mark a word as split at the end of a line: - ¬ ⸗ and their like.
bool is_hyphen(char32_t character);

/// Tokens that cover the text exactly, in order.
std::vector<Token> tokenize(std::u32string_view characters);

}  // namespace listreader::text
