#include "entries/ditto_marks.hpp"

#include <algorithm>
#include <optional>

#include "language/lists.hpp"
#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace listreader::entries {
namespace {

/// A longer gap is prose, in which "do" is a verb.
constexpr text::Offset kLongestGap = 40;
constexpr std::size_t kLongestWordMark = 6;
constexpr text::Offset kLongestSame = 12;

bool is_closing(char32_t character) {
  return character == U'.' || character == U',' || character == U';' || character == U':';
}

bool is_word_mark(std::u32string_view word, bool has_period) {
  // Without their period, Do and Id may be names.
  const bool may_be_name = word.size() <= 2 && !has_period && text::is_upper(word[0]);
  return word.size() <= kLongestWordMark && !may_be_name && language::ditto_words().contains(word);
}

std::optional<Marks::Kind> kind_of_mark(std::u32string_view token, bool period_follows = false) {
  constexpr std::u32string_view kSigns[] = {U"\"", U"„", U"“",  U"”", U"″",
                                            U"〃", U"»", U"''", U"’’"};
  if (token.starts_with(U",,")) {
    return std::ranges::all_of(token, is_closing) ? std::optional(Marks::Kind::sign) : std::nullopt;
  }
  for (; !token.empty() && is_closing(token.back()); token.remove_suffix(1)) {
    period_follows = token.back() == U'.';
  }
  if (token.empty()) return std::nullopt;
  if (token.starts_with(U"__")) return Marks::Kind::rule;
  if (std::ranges::all_of(token, text::is_dash)) {
    return token.size() == 1 ? Marks::Kind::dash : Marks::Kind::rule;
  }
  if (text::is_letter(token[0]))
    return is_word_mark(token, period_follows) ? std::optional(Marks::Kind::word) : std::nullopt;
  return std::ranges::count(kSigns, token) > 0 ? std::optional(Marks::Kind::sign) : std::nullopt;
}

/// The next run of characters that are not blank, which it takes from `rest`.
text::Range next_token(std::u32string_view book, text::Range& rest) {
  while (!rest.empty() && text::is_blank(book[rest.begin])) ++rest.begin;
  const text::Offset begin = rest.begin;
  while (!rest.empty() && !text::is_blank(book[rest.begin])) ++rest.begin;
  return {begin, rest.begin};
}

bool is_blank_at(std::u32string_view book, std::size_t at) {
  return at >= book.size() || text::is_blank(book[at]);
}

/// Whether a gap opens with a word such as "Ibid.", and a mark after it.
bool says_same(std::u32string_view gap) {
  const auto first = std::ranges::find_if(gap, text::is_letter);
  const auto end = std::find_if(
      first, gap.end(), [](char32_t each) { return !text::is_letter(each) && each != U' '; });
  return first < end && end - first <= kLongestSame && end != gap.end() &&
         language::same_words().contains({first, end});
}

/// Dashes side by side are one rule.
void add(Marks& marks, Marks::Kind kind) {
  if (marks.count == 0) {
    marks = {1, kind};
  } else if (kind >= Marks::Kind::sign) {
    ++marks.count;
  }
}

}  // namespace

Marks marks_in_gap(std::u32string_view book, text::Range gap) {
  Marks marks;
  const std::u32string_view between = book.substr(gap.begin, gap.size());
  if (gap.size() < 2 || gap.size() > kLongestGap || between == U", " ||
      between.find(U'\f') != std::u32string_view::npos) {
    return marks;
  }
  if (says_same(between)) return {1, Marks::Kind::same};
  while (!gap.empty()) {
    const text::Range token = next_token(book, gap);
    if (token.empty() || !is_blank_at(book, token.begin - std::size_t{1})) continue;
    const auto kind = kind_of_mark(book.substr(token.begin, token.size()));
    if (kind && (is_blank_at(book, token.end) || is_closing(book[token.end]))) add(marks, *kind);
  }
  return marks;
}

Marks marks_in_lead(std::u32string_view book, text::Range gap) {
  Marks marks;
  gap.end = std::min(gap.end, gap.begin + kLongestGap);
  if (says_same(book.substr(gap.begin, gap.size()))) return {1, Marks::Kind::same};
  while (!gap.empty()) {
    const text::Range token = next_token(book, gap);
    if (token.empty()) break;
    const auto kind = kind_of_mark(book.substr(token.begin, token.size()));
    if (kind && (kind < Marks::Kind::sign || is_blank_at(book, token.end))) {
      add(marks, *kind);
    } else {
      if (text::is_dash(book[token.begin])) add(marks, Marks::Kind::dash);
      break;
    }
  }
  return marks;
}

Marks marks_in_field(std::u32string_view book, text::Range field) {
  if (field.size() > kLongestGap) return {};
  if (field.size() <= kLongestSame &&
      language::same_words().contains(book.substr(field.begin, field.size())))
    return {1, Marks::Kind::same};
  Marks marks;
  while (!field.empty()) {
    const text::Range token = next_token(book, field);
    const auto kind =
        kind_of_mark(book.substr(token.begin, token.size()), book.substr(token.end, 1) == U".");
    if (!kind) return {};
    add(marks, *kind);
  }
  return marks;
}

bool has_ditto_word(std::u32string_view book, text::Range field) {
  const std::u32string_view words = book.substr(field.begin, field.size());
  const std::size_t first = words.find(U' ');
  return first != std::u32string_view::npos && words.size() <= kLongestGap &&
         (kind_of_mark(words.substr(0, first)) == Marks::Kind::word ||
          kind_of_mark(words.substr(words.rfind(U' ') + 1)) == Marks::Kind::word);
}

std::string complete_value(std::string_view value, std::string_view earlier) {
  const std::size_t first = value.find(' ');
  if (first == std::string_view::npos) return std::string(earlier);
  const std::size_t earlier_last = earlier.rfind(' ');
  if (kind_of_mark(text::to_code_points(value.substr(0, first))) == Marks::Kind::word) {
    const std::string_view rest = value.substr(first + (earlier.empty() ? 1 : 0));
    return std::string(earlier.substr(0, earlier_last)).append(rest);
  }
  std::string printed(value.substr(0, value.rfind(' ')));
  const auto is_number = [](std::string_view words) {
    return !words.empty() && text::is_digit(words[0]);
  };
  if (!is_number(printed.substr(printed.rfind(' ') + 1))) {
    earlier.remove_prefix(earlier_last + 1);
  } else if (is_number(earlier)) {
    earlier.remove_prefix(earlier.find(' ') + 1);
  }
  return earlier.empty() ? printed : printed.append(" ").append(earlier);
}

}  // namespace listreader::entries
