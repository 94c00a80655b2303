#include "text/token.hpp"

#include <unicode/uchar.h>

namespace listreader::text {

TokenKind kind_of(char32_t character) {
  if ((character | 0x20U) - U'a' < 26) return TokenKind::word;
  if (character == U' ') return TokenKind::space;
  if (character == U'\n') return TokenKind::newline;
  if (character == U'\f') return TokenKind::page_break;
  const auto category = U_GET_GC_MASK(character);
  if ((category & (U_GC_L_MASK | U_GC_M_MASK)) != 0) return TokenKind::word;
  if ((category & U_GC_ND_MASK) != 0) return TokenKind::numeral;
  if ((category & U_GC_Z_MASK) != 0 || character == U'\t') return TokenKind::space;
  return TokenKind::punctuation;
}

bool is_hyphen(char32_t character) {
  return std::u32string_view(U"-\u00AC\u00AD\u2010\u2011\u2E17").find(character) !=
         std::u32string_view::npos;
}

std::vector<Token> tokenize(std::u32string_view characters) {
  std::vector<Token> tokens;
  tokens.reserve(characters.size() / 2);
  for (Offset at = 0; at < characters.size(); ++at) {
    const TokenKind kind = kind_of(characters[at]);
    const bool forms_runs =
        kind == TokenKind::word || kind == TokenKind::numeral || kind == TokenKind::space;
    if (forms_runs && !tokens.empty() && tokens.back().kind == kind) {
      ++tokens.back().range.end;
    } else {
      tokens.push_back({{at, at + 1}, kind});
    }
  }
  return tokens;
}

}  // namespace listreader::text
