#include "layout/turn_overs.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/find.hpp"

namespace listreader::layout {

std::vector<TurnOver> find_turn_overs(const text::Document& document) {
  constexpr text::Offset kLongest = 24;
  constexpr text::Offset kLongestBracket = 200;
  const std::u32string_view book = document.characters();
  std::vector<TurnOver> found;
  for (std::size_t at = 0; (at = text::find(book, U'[', at + 1)) != std::u32string_view::npos;) {
    const auto bracket = static_cast<text::Offset>(at);
    const std::u32string_view rest = book.substr(bracket + 1, kLongestBracket);
    const auto size =
        static_cast<text::Offset>(std::ranges::find_if(rest, text::is_line_end) - rest.begin());
    const std::size_t next_bracket = rest.find_first_of(U"[])");
    const bool is_closed = next_bracket != std::u32string_view::npos &&
                           (next_bracket < size || rest[next_bracket] == U']');
    const text::Range before =
        text::trim(book, {bracket - std::min(bracket, kLongestBracket), bracket});
    const bool ends_line =
        size <= kLongest && !before.empty() && before.end < bracket &&
        std::ranges::none_of(document.characters({before.end, bracket}), text::is_line_end);
    if (is_closed || !ends_line) continue;
    text::Range words = text::trim(book, {bracket + 1, bracket + 1 + size});
    while (!words.empty() && !text::is_alphanumeric(book[words.end - 1])) --words.end;
    if (words.size() > 1) found.push_back({{bracket, bracket + 1 + size}, words});
  }
  return found;
}

}  // namespace listreader::layout
