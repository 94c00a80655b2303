#include "text/characters.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

namespace listreader::text {

bool is_upper_beyond_ascii(char32_t character) { return u_isupper(character) != 0; }

bool is_unspaced(char32_t character) {
  constexpr char32_t kThai = 0x0E00;  // the first such script
  if (character < kThai) return false;
  const auto code = static_cast<UChar32>(character);
  if (u_getIntPropertyValue(code, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT) return true;
  const int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
  const bool is_east_asian =
      width == U_EA_WIDE || width == U_EA_FULLWIDTH || width == U_EA_HALFWIDTH;
  return is_east_asian && u_getIntPropertyValue(code, UCHAR_SCRIPT) != USCRIPT_HANGUL &&
         !is_blank(character) && u_hasBinaryProperty(code, UCHAR_EMOJI_PRESENTATION) == 0;
}

char32_t fold_case_beyond_ascii(char32_t character) {
  return u_foldCase(character, U_FOLD_CASE_DEFAULT);
}

std::u32string fold_case(std::u32string_view characters) {
  std::u32string folded(characters);
  for (char32_t& character : folded) character = fold_case(character);
  return folded;
}

char32_t without_accent_beyond_ascii(char32_t character) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* decomposer = icu::Normalizer2::getNFDInstance(status);
  icu::UnicodeString parts;
  const bool has_parts =
      decomposer != nullptr && decomposer->getDecomposition(character, parts) != 0;
  return has_parts ? parts.char32At(0) : character;
}

Range trim(std::u32string_view characters, Range range) {
  while (!range.empty() && is_blank(characters[range.begin])) ++range.begin;
  while (!range.empty() && is_blank(characters[range.end - 1])) --range.end;
  return range;
}

}  // namespace listreader::text
