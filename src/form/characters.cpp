#include "form/characters.hpp"

#include <unicode/uchar.h>

namespace listreader::form {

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

text::Range trim(std::u32string_view characters, text::Range range) {
  while (!range.empty() && is_blank(characters[range.begin])) ++range.begin;
  while (!range.empty() && is_blank(characters[range.end - 1])) --range.end;
  return range;
}

}  // namespace listreader::form
