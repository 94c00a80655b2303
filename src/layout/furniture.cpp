// Looks at the outermost lines of each page, and compares them with those of the pages nearby.
// Linear in the text.
#include "layout/furniture.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "layout/turn_overs.hpp"
#include "layout/unbroken_heads.hpp"
#include "text/characters.hpp"
#include "text/find.hpp"
#include "text/key.hpp"
#include "text/token.hpp"

namespace listreader::layout {
namespace {

constexpr int kNearbyPages = 5;
constexpr std::size_t kOuterLines = 2;     // at the top, and again at the bottom
constexpr std::size_t kComparedLines = 8;  // likewise
constexpr int kInnerWeight = 3;  // a head's wording is this much rarer within pages than at edges
constexpr text::Offset kLongestHead = 80;
constexpr text::Offset kLongestNumber = 12;

enum class Sign : std::uint8_t {
  none,
  turn_over,
  unbroken_head,
  page_number,
  numbered_head,
  repeated_head
};

struct OuterLine {
  text::Range range;
  text::Key letters = 0;
  int letter_count = 0;
  std::optional<int> first_number;  // less the page's own number, if it opens the line
  std::optional<int> last_number;   // likewise, if it closes the line

  bool is_bare() const { return letter_count <= 2 && range.size() <= kLongestNumber; }
  bool is_bare_number() const { return is_bare() && (first_number || last_number); }
};

/// One side of a page, from the outside inwards.
using Side = std::vector<OuterLine>;

OuterLine describe_line(const text::Document& document, text::Range range, int page) {
  OuterLine line{range};
  int number = -1;
  for (const char32_t character : document.characters(range)) {
    const bool is_digit = character >= U'0' && character <= U'9';
    number =
        is_digit ? (std::max(number, 0) * 10 + static_cast<int>(character - U'0')) % 100000 : -1;
    if (is_digit) {
      line.last_number = number - page;
      if (line.letter_count == 0) line.first_number = line.last_number;
    } else if (text::kind_of(character) == text::TokenKind::word) {
      line.letters = text::mix(line.letters, character);
      ++line.letter_count;
      line.last_number.reset();
    }
  }
  return line;
}

/// The lines that are not blank, without the spaces round them.
std::vector<text::Range> printed_lines(const text::Document& document, int page) {
  const text::Range whole = document.page_range(page);
  const std::u32string_view characters = document.characters().substr(0, whole.end);
  std::vector<text::Range> lines;
  for (std::size_t begin = whole.begin;
       (begin = characters.find_first_not_of(U" \t\n", begin)) != std::u32string_view::npos;) {
    const std::size_t end = std::min(text::find(characters, U'\n', begin), characters.size());
    lines.push_back({static_cast<text::Offset>(begin),
                     static_cast<text::Offset>(characters.find_last_not_of(U" \t", end - 1) + 1)});
    begin = end;
  }
  return lines;
}

bool is_speck(std::u32string_view line) {
  return line.size() <= kLongestNumber && std::ranges::none_of(line, text::is_digit) &&
         std::ranges::count_if(line, text::is_letter) <= 1 &&
         !std::ranges::any_of(line, text::is_upper);
}

class Margins {
 public:
  explicit Margins(const text::Document& document) {
    for (int page = 1; page <= document.page_count(); ++page) {
      std::vector<text::Range> lines = printed_lines(document, page);
      // A speck above a running head goes with the head.
      while (lines.size() > 1 && is_speck(document.characters(lines[0])))
        lines.erase(lines.begin());
      for (auto& sides : sides_) sides.emplace_back();
      const std::size_t outer = std::clamp<std::size_t>(lines.size() / 4, 1, kOuterLines);
      for (std::size_t at = 0; at < lines.size(); ++at) {
        const bool is_deep = at >= kComparedLines && at + kComparedLines < lines.size();
        if (is_deep || lines[at].size() > kLongestHead) continue;
        const OuterLine line = describe_line(document, lines[at], page);
        const bool top = at < outer;
        const bool bottom = !top && at + outer >= lines.size();
        const std::uint32_t wording = wordings_.insert(line.letters);
        outwardness_.resize(wordings_.size() + 1);
        outwardness_[wording] += top || bottom ? 1 : -kInnerWeight;
        if (top && sides_[0].back().size() == at) sides_[0].back().push_back(line);
        if (bottom) sides_[1].back().insert(sides_[1].back().begin(), line);
      }
      Side& bottom = sides_[1].back();
      if (!bottom.empty() && bottom.front().range != lines.back()) bottom.clear();
    }
  }

  const std::vector<Side>& sides(std::size_t which) const { return sides_.at(which); }

  Sign sign_of(const OuterLine& line, std::size_t which, int page) const {
    const Side& own = sides(which)[page];
    const bool outermost = &line == own.data();
    const bool follows_head = !outermost && !own.front().is_bare();
    int others = 0;
    int bare = 0;
    int in_sequence = 0;
    int same_words = 0;
    int numbered_alike = 0;
    bool is_first = true;  // of its wording
    const int last = std::min<int>(page + kNearbyPages, static_cast<int>(sides(which).size()) - 1);
    for (int other = std::max(page - kNearbyPages, 0); other <= last; ++other) {
      if (other == page) continue;
      const Side& side = sides(which)[other];
      ++others;
      bare += static_cast<int>(!side.empty() && side.front().is_bare_number());
      in_sequence += static_cast<int>(std::ranges::any_of(side, [&](const OuterLine& each) {
        return counts_with(line.first_number, each) || counts_with(line.last_number, each);
      }));
      // The line below a head may be the heading that other pages' heads repeat.
      const auto same = std::ranges::find(side.begin() + (follows_head && !side.empty() ? 1 : 0),
                                          side.end(), line.letters, &OuterLine::letters);
      if (same == side.end()) continue;
      ++same_words;
      is_first &= other > page;
      numbered_alike += static_cast<int>(same->first_number || same->last_number);
    }
    if (line.is_bare_number() && in_sequence >= std::min(2, std::max(others, 1))) {
      return Sign::page_number;
    }
    if (line.is_bare() && outermost && bare >= 2 && 2 * bare > others) return Sign::page_number;
    // So may the line that opens a page without a number, where the next ones have both.
    const bool opens_part = which == 0 && outermost && is_first && numbered_alike == same_words &&
                            !line.first_number && !line.last_number;
    if (line.letter_count > 2 && same_words >= 2 && !opens_part &&
        outwardness_[wordings_.find(line.letters)] > 0) {
      return Sign::repeated_head;
    }
    return outermost && in_sequence >= 2 && 3 * in_sequence > others ? Sign::numbered_head
                                                                     : Sign::none;
  }

 private:
  static bool counts_with(std::optional<int> number, const OuterLine& other) {
    return number && (number == other.first_number || number == other.last_number);
  }

  std::array<std::vector<Side>, 2> sides_;  // tops and bottoms, by page
  text::KeyIndex wordings_;
  std::vector<int> outwardness_;  // by wording: positive if it keeps to the edges of pages
};

struct Piece {
  text::Range range;
  std::pair<std::size_t, Sign> kind;
};

std::vector<Piece> find_pieces(const text::Document& document) {
  const Margins margins(document);
  std::vector<Piece> pieces;
  for (std::size_t which = 0; which < 2; ++which) {
    for (int page = 0; page < document.page_count(); ++page) {
      const Side& side = margins.sides(which)[page];
      for (const OuterLine& line : side) {
        const Sign sign = margins.sign_of(line, which, page);
        if (sign == Sign::none) break;
        text::Range range = line.range;
        if (which == 0 && &line == side.data())
          range.begin = text::trim(document.characters(), document.page_range(page + 1)).begin;
        pieces.push_back({range, {which, sign}});
      }
    }
  }
  for (const text::Range head : find_unbroken_heads(document))
    pieces.push_back({head, {0, Sign::unbroken_head}});
  std::ranges::sort(pieces, {}, &Piece::range);
  return pieces;
}

}  // namespace

std::vector<text::Range> find_running_heads(const text::Document& document) {
  std::vector<text::Range> heads;
  for (const auto& [range, kind] : find_pieces(document)) {
    if (kind.first == 0 && kind.second != Sign::page_number) heads.push_back(range);
  }
  return heads;
}

std::vector<text::Range> find_furniture(const text::Document& document,
                                        const std::vector<text::Answer>& answers) {
  std::vector<Piece> pieces = find_pieces(document);
  for (const TurnOver& each : find_turn_overs(document))
    pieces.push_back({each.whole, {0, Sign::turn_over}});
  std::ranges::sort(pieces, {}, &Piece::range);
  std::set<std::pair<std::size_t, Sign>> wanted;
  for (const text::Answer& answer : answers) {
    for (const text::Field& field : answer.record.fields) {
      const auto piece = std::ranges::partition_point(
          pieces, [&](const Piece& each) { return each.range.end <= field.range.begin; });
      if (piece != pieces.end() && piece->range.contains(field.range)) wanted.insert(piece->kind);
    }
  }
  std::vector<text::Range> lines;
  for (const Piece& piece : pieces) {
    if (!wanted.contains(piece.kind)) lines.push_back(piece.range);
  }
  return lines;
}

}  // namespace listreader::layout
