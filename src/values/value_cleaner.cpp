#include "values/value_cleaner.hpp"

#include <algorithm>

#include "language/word_list.hpp"
#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace listreader::values {
namespace {

constexpr char32_t kSoftHyphen = U'\u00AD';

/// Chinese and Japanese have no spaces at all; Thai and its like have them between phrases.
bool needs_no_space(char32_t left, char32_t right, bool ends_line) {
  constexpr char32_t kFirstEastAsian = 0x2E80;
  const bool left_is_unspaced = text::is_unspaced(left);
  if (!left_is_unspaced && !text::is_unspaced(right)) return false;
  const auto [unspaced, other] = left_is_unspaced ? std::pair(left, right) : std::pair(right, left);
  if (unspaced < kFirstEastAsian) return ends_line && text::is_unspaced(other);
  return text::is_unspaced(other) || !text::is_letter(other);
}

}  // namespace

std::u32string_view ValueCleaner::joint(std::u32string_view before, char32_t hyphen,
                                        std::u32string_view after) const {
  static const language::WordList particles{"inside compound"};
  const std::u32string_view left = last_word(before);
  const std::u32string_view right = first_word(after);
  if (left.empty() || right.empty()) return hyphen == kSoftHyphen ? U"" : U"-";
  const auto [hyphenated, solid] = spellings_.compound(left, right);
  if (hyphenated > 0) return hyphenated >= solid ? U"-" : U"";
  if (hyphen == kSoftHyphen) return U"";
  if (text::is_upper(right[0])) {
    const bool in_capitals =
        text::is_upper(left.back()) && right.size() > 1 && text::is_upper(right[1]);
    return in_capitals || left == U"Mc" || left == U"Mac" ? U"" : U"-";
  }
  if (solid > 0) return U"";
  if (continues_open_compound(after)) return U"- ";
  return after.substr(right.size()).starts_with(U'-') && particles.contains(right) ? U"-" : U"";
}

void ValueCleaner::bridge(std::u32string& value, bool ends_line, std::u32string_view after) const {
  const char32_t last = value.back();
  const std::u32string_view before = std::u32string_view(value).substr(0, value.size() - 1);
  const bool is_attached = !before.empty() && before.back() != U' ' && before.back() != last;
  if (is_attached && is_hyphen_or_equals(last)) {
    const std::u32string_view left = last_word(before);
    const std::u32string_view right = first_word(after);
    const bool may_be_split =
        !ends_line && !left.empty() && !right.empty() && !continues_open_compound(after);
    const bool is_known = may_be_split && spellings_.compound(left, right).solid > 0;
    const bool is_split = ends_line || is_known || (may_be_split && spellings_.is_reflowed());
    // "Hope street- house" may have been printed with a dash.
    if (is_split && !ends_line && !is_known && spellings_.is_common_word(left) &&
        spellings_.is_common_word(right))
      return;
    if (is_split) {
      const std::u32string_view between = joint(before, last, after);
      value.pop_back();
      value += between;
      return;
    }
  }
  // 412– 431, and a dash with no spaces that a line happens to end at.
  const bool follows_dash =
      is_attached && text::is_dash(last) && last != U'_' &&
      (ends_line || (text::is_digit(before.back()) && text::is_digit(after[0])));
  const bool precedes_dash = ends_line && text::is_digit(last) && after.size() > 1 &&
                             text::is_dash(after[0]) && text::is_digit(after[1]);
  if (!follows_dash && !precedes_dash && !needs_no_space(last, after[0], ends_line)) value += U' ';
}

bool ValueCleaner::ends_with_closing_stop(std::u32string_view value) const {
  if (value.size() < 2) return false;
  if (value.back() == U'。') return true;
  if (value.back() != U'.') return false;
  value.remove_suffix(1);
  if (text::is_digit(value.back()) || value.back() == U')' || value.back() == U']') return true;
  return spellings_.is_whole_word(last_word(value));
}

std::string ValueCleaner::clean(std::u32string_view printed) const {
  const auto finish = [&](std::u32string_view value) {
    return text::to_utf8(value.substr(0, value.size() - (ends_with_closing_stop(value) ? 1 : 0)));
  };
  const auto is_plain = [](char32_t each) { return !text::is_blank(each) && each != kSoftHyphen; };
  if (std::ranges::all_of(printed, is_plain)) return finish(printed);
  std::u32string value;
  value.reserve(printed.size());
  for (std::size_t at = 0; at < printed.size();) {
    if (!text::is_blank(printed[at])) {
      value += printed[at++];
      continue;
    }
    bool ends_line = false;
    for (; at < printed.size() && text::is_blank(printed[at]); ++at) {
      ends_line |= text::is_line_end(printed[at]);
    }
    if (!value.empty() && at < printed.size()) bridge(value, ends_line, printed.substr(at));
  }
  std::erase(value, kSoftHyphen);
  return finish(value);
}

}  // namespace listreader::values
