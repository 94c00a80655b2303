#include "text/characters.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

namespace listreader::text {

bool is_upper(char32_t character) {
  return character < 0x80 ? character - U'A' < 26 : u_isupper(character) != 0;
}

char32_t fold_case(char32_t character) {
  if (character < 0x80) return character - U'A' < 26 ? character | 0x20U : character;
  return u_foldCase(character, U_FOLD_CASE_DEFAULT);
}

std::u32string fold_case(std::u32string_view characters) {
  std::u32string folded(characters);
  for (char32_t& character : folded) character = fold_case(character);
  return folded;
}

char32_t without_accent(char32_t character) {
  if (character < 0x80) return character;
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
