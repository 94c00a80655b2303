#include "text/folding.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>

#include "text/unicode.hpp"

namespace listreader::text {
namespace {

// Letters that Unicode does not take apart.
constexpr std::u32string_view kSpecialLetters = U"æœøłđðħıþ";
constexpr std::u32string_view kSpelledOut[] = {U"a", U"o", U"o", U"l", U"d",
                                               U"d", U"h", U"i", U"th"};

// It is left out, and parts no words. The vowel signs of Indian scripts are letters here.
bool is_accent_or_apostrophe(char32_t c) {
  return c == U'\'' || c == U'`' || c == U'‘' || c == U'’' || (c >= 0x02B9 && c <= 0x036F) ||
         (c >= 0x0591 && c <= 0x05C7) || (c >= 0x064B && c <= 0x065F);
}

bool is_part_of_word(char32_t c) {
  return (U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) != 0;
}

// In lower case, with each accent after its letter.
std::u32string taken_apart(std::string_view utf8) {
  std::u32string characters = to_code_points(utf8);
  if (std::ranges::all_of(characters, [](char32_t c) { return c < 0x80; })) {
    for (char32_t& c : characters) c = c - U'A' < 26 ? c | 0x20U : c;
    return characters;
  }
  UErrorCode status = U_ZERO_ERROR;
  std::string parts;
  icu::Normalizer2::getNFKDInstance(status)
      ->normalize(icu::UnicodeString::fromUTF8(utf8), status)
      .foldCase()
      .toUTF8String(parts);
  return to_code_points(parts);
}

void append_folded(std::u32string& word, char32_t c) {
  const bool ends_umlaut =
      c == U'e' && (word.ends_with(U'a') || word.ends_with(U'o') || word.ends_with(U'u'));
  if (ends_umlaut) return;
  const std::size_t special = c < 0x80 ? std::u32string_view::npos : kSpecialLetters.find(c);
  word += special == std::u32string_view::npos ? std::u32string_view(&c, 1) : kSpelledOut[special];
}

}  // namespace

std::string fold_name(std::string_view utf8) {
  std::u32string name;
  for (const char32_t c : taken_apart(utf8)) {
    if (!is_accent_or_apostrophe(c) && is_part_of_word(c)) append_folded(name, c);
  }
  return to_utf8(name);
}

std::vector<std::string> folded_words(std::string_view utf8) {
  std::vector<std::string> words;
  std::u32string word;
  for (const char32_t c : taken_apart(utf8) + U' ') {
    if (is_accent_or_apostrophe(c)) continue;
    if (is_part_of_word(c)) {
      append_folded(word, c);
    } else if (!word.empty()) {
      words.push_back(to_utf8(word));
      word.clear();
    }
  }
  return words;
}

}  // namespace listreader::text
