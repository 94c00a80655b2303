// A head's words are those that keep to the starts of pages.
#include "layout/unbroken_heads.hpp"

#include <algorithm>
#include <span>

#include "text/characters.hpp"
#include "text/key.hpp"

namespace listreader::layout {
namespace {

using text::Offset;
using text::Range;

constexpr Offset kHeadRoom = 64;  // characters
constexpr int kFewestPages = 3;
constexpr int kMostUses = 4;  // in the book, for each at the start of a page
constexpr Offset kLongestGuide = 5;

/// Calls visit(word) for each run of characters that are not blank.
template <typename Visit>
void for_each_word(std::u32string_view book, Range range, Visit visit) {
  for (Offset begin = range.begin, end = 0; begin < range.end; begin = end + 1) {
    for (end = begin; end < book.size() && !text::is_blank(book[end]);) ++end;
    if (end > begin) visit(Range{begin, end});
  }
}

/// 0 unless it has a capital and several letters.
text::Key spelling_of(std::u32string_view word) {
  while (!word.empty() && !text::is_letter(word.back())) word.remove_suffix(1);
  return word.size() >= kLongestGuide && text::is_upper(word[0]) ? text::key_of(word) : 0;
}

bool is_in_capitals(std::u32string_view word) {
  return word.size() > 2 &&
         3 * static_cast<std::size_t>(std::ranges::count_if(word, text::is_upper)) >
             2 * word.size() - 2;
}

/// What stands on one side of the title is matched on the other: a guide word by another, and no
/// page number by one.
Offset end_of_head(const text::Document& document, std::span<const Range> words, std::size_t first,
                   std::size_t last) {
  const auto has_digit = [&](Range word) {
    return std::ranges::any_of(document.characters(word), text::is_digit);
  };
  const auto is_short = [&](std::size_t at) {
    return at < words.size() && words[at].size() <= kLongestGuide &&
           !document.characters(words[at]).ends_with(U',');
  };
  while (first > 0 && is_in_capitals(document.characters(words[first - 1])) &&
         words[first - 1].size() > 3)
    --first;
  while (last + 1 < words.size() && is_in_capitals(document.characters(words[last + 1]))) ++last;
  const auto before = words.first(first);
  if (!std::ranges::all_of(before, has_digit) && is_short(last + 1) && !has_digit(words[last + 1]))
    ++last;
  if (std::ranges::none_of(before, has_digit) && is_short(last + 1) && has_digit(words[last + 1]))
    ++last;
  return words[last].end;
}

}  // namespace

std::vector<Range> find_unbroken_heads(const text::Document& document) {
  const std::u32string_view book = document.characters();
  std::vector<std::vector<Range>> openings;
  text::KeyIndex spellings;
  std::vector<int> at_starts(1);
  for (int page = 1; page <= document.page_count(); ++page) {
    const Range range = text::trim(book, document.page_range(page));
    if (range.size() < kUnbrokenLine ||
        book.substr(range.begin, kUnbrokenLine).find(U'\n') != std::u32string_view::npos)
      continue;
    for_each_word(book, {range.begin, range.begin + kHeadRoom},
                  [&, &words = openings.emplace_back()](Range word) {
                    words.push_back(word);
                    const std::uint32_t number =
                        spellings.insert(spelling_of(document.characters(word)));
                    at_starts.resize(spellings.size() + 1);
                    ++at_starts[number];
                  });
  }
  if (openings.empty()) return {};
  std::vector<int> anywhere(at_starts.size());
  for_each_word(book, document.whole(), [&](Range word) {
    ++anywhere[spellings.find(spelling_of(document.characters(word)))];
  });
  const auto keeps_to_starts = [&](Range word) {
    const text::Key spelling = spelling_of(document.characters(word));
    const std::uint32_t number = spellings.find(spelling);
    return spelling != 0 && at_starts[number] >= kFewestPages &&
           anywhere[number] <= kMostUses * at_starts[number];
  };
  std::vector<Range> heads;
  for (const std::vector<Range>& words : openings) {
    const auto first =
        static_cast<std::size_t>(std::ranges::find_if(words, keeps_to_starts) - words.begin());
    if (first == words.size()) continue;
    std::size_t last = first;
    for (std::size_t at = first; at < std::min(last + 3, words.size()); ++at) {
      if (keeps_to_starts(words[at])) last = at;
    }
    heads.push_back({words[0].begin, end_of_head(document, words, first, last)});
  }
  return heads;
}

}  // namespace listreader::layout
