#include "values/spellings.hpp"

#include <algorithm>

#include "language/word_list.hpp"
#include "text/characters.hpp"

namespace listreader::values {
namespace {

/// Longer runs of letters are no words, and looking at all of them would not be linear.
constexpr std::size_t kLongestWord = 64;

/// A shorter word that the book has only with a full stop is taken for an abbreviation.
constexpr std::size_t kShortestUnseenWord = 6;

/// The weight of each kind of evidence that a word is whole, or is an abbreviation.
constexpr int kBareWeight = 4;
constexpr int kBeforeCommaWeight = 1;    // OCR often makes a comma of a full stop
constexpr int kBeforeCapitalWeight = 2;  // a stop that a sentence also has
constexpr int kWithinSentenceWeight = 8;

/// The key of some letters, whatever their case.
class FoldedKey {
 public:
  void add(char32_t letter) { steps_ = text::with_unit(steps_, text::fold_case(letter)); }
  text::Key key() const { return text::mix(steps_, 0); }

 private:
  text::Key steps_ = 2;
};

text::Key folded_key(std::u32string_view first, std::u32string_view second = {}) {
  FoldedKey folded;
  for (const char32_t letter : first) folded.add(letter);
  for (const char32_t letter : second) folded.add(letter);
  return folded.key();
}

int abbreviation_weight(std::u32string_view after_stop) {
  const std::size_t next = after_stop.find_first_not_of(U' ');
  if (next >= after_stop.size() || text::is_blank(after_stop[next])) return 0;
  const char32_t character = after_stop[next];
  const bool is_within_sentence = character == U',' || character == U';' ||
                                  (text::is_letter(character) && !text::is_upper(character));
  return is_within_sentence ? kWithinSentenceWeight : kBeforeCapitalWeight;
}

}  // namespace

bool is_hyphen_or_equals(char32_t character) {
  return character == U'=' || text::is_hyphen(character);
}

std::u32string_view first_word(std::u32string_view characters) {
  std::size_t size = 0;
  while (size < std::min(characters.size(), kLongestWord) && text::is_letter(characters[size]))
    ++size;
  return characters.substr(0, size);
}

std::u32string_view last_word(std::u32string_view characters) {
  std::size_t size = 0;
  while (size < std::min(characters.size(), kLongestWord) &&
         text::is_letter(characters.rbegin()[size])) {
    ++size;
  }
  return characters.substr(characters.size() - size);
}

bool continues_open_compound(std::u32string_view characters) {
  static const language::WordList conjunctions{"after open compound"};
  const std::u32string_view word = first_word(characters);
  const std::u32string_view rest = characters.substr(word.size());
  const std::size_t stop = word.size() == 1 && rest.starts_with(U'.') ? 1 : 0;
  return rest.size() > stop && text::is_blank(rest[stop]) && conjunctions.contains(word);
}

Spellings::Spellings(std::u32string_view book) {
  for (std::size_t at = 0; at < book.size();) {
    if (at > 0 && text::is_line_end(book[at]) && !text::is_line_end(book[at - 1])) {
      ++lines_;
      stopped_lines_ += book[at - 1] == U'.' ? 1 : 0;
    }
    // One loop for the word and its key, since a loop's end cannot be foreseen.
    FoldedKey folded;
    const std::u32string_view rest = book.substr(at, kLongestWord);
    std::size_t size = 0;
    for (; size < rest.size() && text::is_letter(rest[size]); ++size) folded.add(rest[size]);
    const std::u32string_view word = rest.substr(0, size);
    at += std::max<std::size_t>(word.size(), 1);
    if (word.empty()) continue;
    const std::u32string_view after = book.substr(at);
    if (after.size() > 1 && is_hyphen_or_equals(after[0])) count_hyphen(word, after);
    if (word.size() > 1) count_word(word, folded.key(), after);
  }
}

Spellings::Uses& Spellings::uses_of(text::Key key) {
  const std::uint32_t number = index_.insert(key);
  if (number == uses_.size()) uses_.emplace_back();
  return uses_[number];
}

void Spellings::count_word(std::u32string_view word, text::Key key, std::u32string_view after) {
  Uses& uses = uses_of(key);
  Stops& stops = uses.stops[text::is_upper(word[0]) ? 1 : 0];
  if (after.starts_with(U'.')) {
    stops.abbreviated += abbreviation_weight(after.substr(1));
  } else if (after.empty() || !is_hyphen_or_equals(after[0])) {
    stops.bare += after.starts_with(U',') ? kBeforeCommaWeight : kBareWeight;
    const bool may_open_sentence = after.size() > 1 && after[0] == U' ' &&
                                   text::is_letter(after[1]) && !text::is_upper(after[1]);
    const bool is_in_heading = text::is_upper(word[1]) && !after.starts_with(U',');
    if (text::is_upper(word[0]) && (may_open_sentence || is_in_heading))
      uses.capital_by_place += kBareWeight;
  }
  if (++uses.count > 1) return;
  // One more letter makes only a plural.
  for (std::size_t size = kShortestUnseenWord; size + 1 < word.size(); ++size) {
    uses_of(folded_key(word.substr(0, size))).begins_longer_word = true;
  }
}

void Spellings::count_hyphen(std::u32string_view word, std::u32string_view from_hyphen) {
  const std::u32string_view after = from_hyphen.substr(1);
  if (const std::u32string_view right = first_word(after); !right.empty()) {
    if (from_hyphen[0] != U'\u00AD') ++uses_of(folded_key(word, right)).hyphenated;
  } else if (text::is_line_end(after[0]) || (after.size() > 1 && text::is_line_end(after[1]))) {
    ++splits_at_line_ends_;
  } else if (after[0] == U' ' && after.size() > 1 && text::is_letter(after[1]) &&
             !text::is_upper(after[1]) && !continues_open_compound(after.substr(1))) {
    ++splits_within_lines_;
  }
}

Spellings::Compound Spellings::compound(std::u32string_view left, std::u32string_view right) const {
  const Uses& uses = find(folded_key(left, right));
  return {uses.hyphenated, uses.count};
}

bool Spellings::is_whole_word(std::u32string_view word) const {
  constexpr std::size_t kShortestWord = 3;
  if (word.size() < kShortestWord) return false;
  const Uses& uses = find(folded_key(word));
  auto [bare, abbreviated] = uses.stops[text::is_upper(word[0]) ? 1 : 0];
  // "And if" and "AND" are the common word "and", and say nothing of "And." for Andrew.
  const bool may_be_cut_name = word.size() == kShortestWord && abbreviated * 16 > bare;
  if (may_be_cut_name && uses.stops[0].bare > bare) bare -= uses.capital_by_place;
  if (bare > 0 || abbreviated > 0) return bare > abbreviated;
  const bool entries_end_in_stops = 3 * stopped_lines_ > lines_;
  return entries_end_in_stops && word.size() >= kShortestUnseenWord && !uses.begins_longer_word;
}

bool Spellings::is_common_word(std::u32string_view word) const {
  constexpr std::size_t kShortestWord = 4;
  constexpr int kFewestUses = 5;
  const Uses& uses = find(folded_key(word));
  return word.size() >= kShortestWord &&
         uses.stops[0].bare + uses.stops[1].bare >= kFewestUses * kBareWeight;
}

}  // namespace listreader::values
