#include "text/folding.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <array>
#include <utility>

#include "io/strings.hpp"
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
std::u32string taken_apart(char32_t c) {
  UErrorCode status = U_ZERO_ERROR;
  std::string parts;
  icu::Normalizer2::getNFKDInstance(status)
      ->normalize(icu::UnicodeString(static_cast<UChar32>(c)), status)
      .foldCase()
      .toUTF8String(parts);
  return to_code_points(parts);
}

// What a character adds to a word; a space where it parts two.
std::string folded_character(char32_t character) {
  std::u32string folded;
  for (const char32_t c : taken_apart(character)) {
    if (is_accent_or_apostrophe(c)) continue;
    const std::size_t special = kSpecialLetters.find(c);
    if (special != std::u32string_view::npos) {
      folded += kSpelledOut[special];
    } else {
      folded += is_part_of_word(c) ? c : U' ';
    }
  }
  return to_utf8(folded);
}

}  // namespace

void fold_into(std::string& folded, std::string_view utf8, Spaces spaces) {
  static const auto kLatin = [] {
    std::array<std::string, 0x180> table;
    for (char32_t c = 0; c < table.size(); ++c) table[c] = folded_character(c);
    return table;
  }();
  folded.resize(utf8.size());  // there is always room for as many bytes as are still to be read
  char* end = folded.data();
  const char dropped = spaces == Spaces::kept ? '\0' : ' ';
  char last = 0;
  const auto append = [&](char byte) {
    // As a pair, since a branch on each e could not be foreseen.
    const int pair = last << 8 | static_cast<unsigned char>(byte);
    const bool ends_umlaut =
        pair == ('a' << 8 | 'e') || pair == ('o' << 8 | 'e') || pair == ('u' << 8 | 'e');
    if (!ends_umlaut && byte != dropped) *end++ = last = byte;
  };
  for (std::size_t at = 0; at < utf8.size();) {
    UChar32 c = 0;
    U8_NEXT_OR_FFFD(utf8.data(), at, utf8.size(), c);
    const bool is_latin = std::cmp_less(c, kLatin.size());
    if (is_latin && kLatin[c].size() == 1) {
      append(kLatin[c][0]);
      continue;
    }
    const std::string bytes = is_latin ? kLatin[c] : folded_character(c);
    const auto size = end - folded.data();
    folded.resize(folded.size() + bytes.size());
    end = folded.data() + size;
    for (const char byte : bytes) append(byte);
  }
  folded.resize(end - folded.data());
}

std::string fold_name(std::string_view utf8) {
  std::string folded;
  fold_into(folded, utf8, Spaces::dropped);
  return folded;
}

std::vector<std::string> folded_words(std::string_view utf8) {
  std::vector<std::string> words;
  std::string folded;
  fold_into(folded, utf8, Spaces::kept);
  for (std::string_view rest = folded; !rest.empty();) {
    if (const std::string_view word = io::take_until(rest, ' '); !word.empty())
      words.emplace_back(word);
  }
  return words;
}

}  // namespace listreader::text
