#include "standards/letters.hpp"

#include <bit>

#include "language/word_list.hpp"
#include "text/characters.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace listreader::standards {
namespace {

bool is_apostrophe(char32_t c) { return c == U'\'' || c == U'’'; }

void set_bit(std::uint64_t& bits, std::size_t at) {
  if (at <= kMaxLetters) bits |= std::uint64_t{1} << at;
}

// A capital by itself, unless it is the start of a word that a stray space has cut: "M ary".
bool is_bare_initial(std::u32string_view word, std::u32string_view after) {
  if (word.size() != 1 || !text::is_upper(word.front())) return false;
  return after.size() < 2 || !text::is_letter(after[1]) || text::is_upper(after[1]);
}

// An "e" or a "y" is more often a scrap.
bool is_conjunction(std::u32string_view word, std::u32string_view after) {
  static const language::WordList kJoints{"firm joint"};
  if (word.size() > 3 || after.size() < 2 || text::is_upper(word.front())) return false;
  return (word.size() > 1 || after.front() == U'.') && kJoints.contains(word);
}

}  // namespace

Letters letters_of(std::string_view spelling) {
  const std::u32string characters = text::to_code_points(spelling);
  const auto is_in_word = [](char32_t c) { return text::is_alphanumeric(c) || is_apostrophe(c); };
  Letters letters;
  for (std::u32string_view rest = characters; !rest.empty();) {
    std::size_t size = 0;
    while (size < rest.size() && is_in_word(rest[size])) ++size;
    const std::u32string_view word = rest.substr(0, std::max<std::size_t>(size, 1));
    rest.remove_prefix(word.size());
    const std::size_t start = letters.size();
    // After an initial, "u." is more likely short for another word: "b. u. Thor".
    const bool follows_word = start > 1 && !letters.starts_word(start - 1);
    if (word == U"&" || (follows_word && is_conjunction(word, rest))) {
      letters.symbols += U'&';
    } else {
      // One by one, or the "ue" of Queen would be taken for an umlaut, and lose its e.
      for (const char32_t& letter : word) {
        text::append_code_points(letters.symbols, text::fold_name(text::to_utf8({&letter, 1})));
      }
      if (letters.size() == start) continue;
      const bool is_contracted = word.size() > 3 && !word.ends_with(U's') &&
                                 is_apostrophe(word[word.size() - 2]);  // as in "manuf'r"
      if (rest.starts_with(U'.') || is_contracted || is_bare_initial(word, rest)) {
        set_bit(letters.marks, letters.size());
      }
    }
    set_bit(letters.starts, start);
  }
  set_bit(letters.starts, letters.size());
  return letters;
}

std::u32string identity_of(const Letters& letters, bool ignores_plurals) {
  std::u32string identity;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const char32_t symbol = letters.symbols[at];
    const bool starts_number = is_figure(symbol) && letters.starts_word(at);
    const bool ends_plural = symbol == U's' && at >= 4 && letters.starts_word(at + 1) &&
                             (letters.starts >> (at - 2)) % 8 == 0 &&
                             letters.symbols[at - 1] != U's';
    if (ignores_plurals && ends_plural) continue;
    if (starts_number || letters.is_initial(at)) identity += U' ';
    identity += symbol;
    if (letters.is_initial(at)) identity += U' ';
  }
  return identity;
}

Subsequences::Subsequences(std::u32string_view text) : text_(text.substr(0, kMaxLetters)) {
  for (std::size_t at = 0; at < text_.size(); ++at) {
    set_bit(places_by_class_[class_of(text_[at])], at);
  }
}

std::uint64_t Subsequences::places_of(char32_t symbol) const {
  std::uint64_t places = places_by_class_[class_of(symbol)];
  if (class_of(symbol) <= class_of(U'9')) return places;
  for (std::uint64_t rest = places; rest != 0; rest &= rest - 1) {
    const int at = std::countr_zero(rest);
    if (text_[at] != symbol) places &= ~(std::uint64_t{1} << at);
  }
  return places;
}

// Hyyrö, "Bit-parallel LCS-length computation revisited" (2004).
std::size_t Subsequences::longest_with(std::u32string_view other) const {
  std::uint64_t row = ~std::uint64_t{0};
  for (const char32_t symbol : other) {
    const std::uint64_t matched = row & places_of(symbol);
    row = (row + matched) | (row - matched);
  }
  return std::popcount(~row);
}

}  // namespace listreader::standards
