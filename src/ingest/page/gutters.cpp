// Reads a block of phrases column by column. A gutter is a vertical line that a band of rows does
// not cross, with like text on both sides: the columns of a table are unlike, and stay in their
// rows. The best gutter cuts the block, and each part is searched again. Each search is linear.
#include "ingest/page/gutters.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "io/strings.hpp"
#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace listreader::ingest {
namespace {

constexpr int kDeepestCut = 10;
constexpr std::size_t kFewestColumnRows = 3;
constexpr std::size_t kMostGutterTrials = 200;

std::vector<Row> rows_of(std::vector<Phrase> phrases, float em) {
  std::ranges::stable_sort(phrases, {}, &Phrase::row);
  std::vector<Row> rows;
  for (Phrase& phrase : phrases) {
    if (rows.empty() || phrase.row - rows.back().front().row > 0.45F * em) rows.emplace_back();
    rows.back().push_back(std::move(phrase));
  }
  for (Row& row : rows) {
    std::ranges::stable_sort(row, {}, [](const Phrase& phrase) { return phrase.box.left; });
  }
  return rows;
}

// The text that borders on a gutter, on one side.
struct GutterSide {
  float rows = 0;
  float words = 0;
  float characters = 0;
  // Rows that start with a digit or in lower case, or hold a digit or a comma.
  std::array<float, 4> traits{};
  std::vector<const Phrase*> starts;

  void add(std::span<const Phrase> phrases) {
    std::string text;
    for (const Phrase& phrase : phrases) {
      for (const Word& word : phrase.words) text.append(word.text).append(" ");
      words += phrase.words.size();
    }
    ++rows;
    starts.push_back(phrases.data());
    characters += text.size();
    const std::size_t digit = text.find_first_of(io::kDigits);
    traits[0] += digit == 0 ? 1 : 0;
    traits[1] += text[0] >= 'a' && text[0] <= 'z' ? 1 : 0;
    traits[2] += digit < text.size() ? 1 : 0;
    traits[3] += text.find(',') < text.size() ? 1 : 0;
  }
};

// Whether a column's lines follow from each other: they are in alphabetical order, or some go on
// from the line above, with a ditto, an indent or a small letter. A table's cells do neither.
bool runs_on(const GutterSide& side, float em) {
  constexpr int kFewestSteps = 3;
  int steps = 0;
  int descents = 0;
  float sequels = 0;
  std::u32string last_head;
  const float margin = std::ranges::min(side.starts, {}, [](const Phrase* each) {
                         return each->box.left;
                       })->box.left;
  for (const Phrase* start : side.starts) {
    const std::u32string word = text::to_code_points(io::trim(start->words[0].text)) + U' ';
    const bool is_small = u_islower(word[0]) != 0;
    if (is_small || !text::is_alphanumeric(word[0]) || start->box.left > margin + 0.7F * em) {
      ++sequels;
    } else if (const std::u32string head = text::fold_case(word); head != last_head) {
      steps += last_head.empty() ? 0 : 1;
      const bool is_longer_number = text::is_digit(head[0]) && head.size() > last_head.size();
      descents += head < last_head && !is_longer_number ? 1 : 0;
      last_head = head;
    }
  }
  return (steps >= kFewestSteps && descents * 6 <= steps) ||
         (sequels >= std::max(2.0F, side.rows / 8) && sequels < side.rows);
}

bool are_text_columns(const GutterSide& left, const GutterSide& right, Proof proof) {
  constexpr float kLongLineCharacters = 25;  // too long for two cells of a table
  if (std::min(left.rows, right.rows) < kFewestColumnRows) return false;
  const auto [shorter, longer] =
      std::minmax({left.characters / left.rows, right.characters / right.rows});
  if (shorter >= kLongLineCharacters && proof == Proof::like_text) return true;
  for (std::size_t trait = 0; trait < left.traits.size(); ++trait) {
    if (std::abs(left.traits[trait] / left.rows - right.traits[trait] / right.rows) > 0.6F) {
      return false;
    }
  }
  return longer < 1.7F * shorter &&
         std::min(left.words / left.rows, right.words / right.rows) >= 1.7F;
}

bool crosses(const Row& row, float x) {
  return std::ranges::any_of(
      row, [&](const Phrase& each) { return each.box.left < x && each.box.right > x; });
}

bool holds_columns(std::span<const Row> band, float x, float em, Proof proof) {
  GutterSide left;
  GutterSide right;
  // The spaces of justified text line up by chance, so a narrow gutter must run through many rows.
  constexpr float kLeastOpenness = 12;
  constexpr float kWideGutterEms = 3;
  float openness = 0;
  for (const std::span<const Phrase> row : band) {
    const std::size_t after =
        std::ranges::find_if(row, [&](const Phrase& each) { return each.box.left >= x; }) -
        row.begin();
    const auto gap_before = [&](std::size_t at) {
      return at > 0 && at < row.size() ? row[at].box.left - row[at - 1].box.right : HUGE_VALF;
    };
    // An entry's number may stand a little apart from it.
    const auto is_number = [&](std::size_t at) {
      return at < row.size() && row[at].words.size() == 1 && row[at].words[0].text.size() <= 5 &&
             gap_before(at + 1) < gap_before(after);
    };
    const std::size_t before = after > 1 && is_number(after - 2) ? 2 : 1;
    if (after > 0 && after < row.size()) {
      const float width = gap_before(after) / em;
      openness += std::min(width * width / kWideGutterEms, kWideGutterEms);
    }
    if (after > 0) left.add(row.subspan(after - before, before));
    if (after < row.size()) right.add(row.subspan(after, is_number(after) ? 2 : 1));
  }
  if (!are_text_columns(left, right, proof)) return false;
  return proof == Proof::like_text || (openness >= kLeastOpenness && runs_on(right, em));
}

struct Gutter {
  float x = 0;
  std::size_t first_row = 0;
  std::size_t end_row = 0;

  std::size_t rows() const { return end_row - first_row; }
};

// A running head or a page number stands apart, and belongs to neither column.
Gutter without_head_and_foot(Gutter gutter, std::span<const Row> rows, float em) {
  const auto step = [&](std::size_t at) { return rows[at].front().row - rows[at - 1].front().row; };
  if (gutter.rows() <= kFewestColumnRows + 1) return gutter;
  const float apart = std::max(1.7F * em, 1.4F * step((gutter.first_row + gutter.end_row) / 2));
  if (gutter.first_row == 0 && step(1) > apart) ++gutter.first_row;
  if (gutter.end_row == rows.size() && step(rows.size() - 1) > apart) --gutter.end_row;
  return gutter;
}

// Gutters are tried just left of where phrases start.
Gutter longest_gutter(std::span<const Row> rows, float em, Proof proof) {
  std::vector<float> trials;
  for (const Row& row : rows) {
    for (const Phrase& phrase : row) {
      trials.push_back(std::floor(phrase.box.left / em * 4 - 0.1F) * em / 4);
    }
  }
  std::ranges::sort(trials);
  trials.erase(std::unique(trials.begin(), trials.end()), trials.end());
  Gutter best;
  for (std::size_t trial = 0; trial < trials.size();
       trial += 1 + trials.size() / kMostGutterTrials) {
    const float x = trials[trial];
    for (std::size_t first = 0, end = 0; first < rows.size(); first = ++end) {
      while (end < rows.size() && !crosses(rows[end], x)) ++end;
      if (end - first > best.rows() &&
          holds_columns(rows.subspan(first, end - first), x, em, proof)) {
        best = {x, first, end};
      }
    }
  }
  return without_head_and_foot(best, rows, em);
}

void cut_at_gutters(std::vector<Phrase> block, float em, Proof proof, int depth,
                    std::vector<Column>& columns) {
  if (block.empty()) return;
  std::vector<Row> rows = rows_of(std::move(block), em);
  const Gutter gutter = depth < kDeepestCut ? longest_gutter(rows, em, proof) : Gutter{};
  if (gutter.rows() == 0) return columns.push_back(std::move(rows));
  enum Quarter { above, left, right, below };
  std::vector<std::vector<Phrase>> parts(4);
  for (std::size_t at = 0; at < rows.size(); ++at) {
    for (Phrase& phrase : rows[at]) {
      const Quarter side = phrase.box.left < gutter.x ? left : right;
      parts[at < gutter.first_row ? above
            : at < gutter.end_row ? side
                                  : below]
          .push_back(std::move(phrase));
    }
  }
  for (auto& part : parts) cut_at_gutters(std::move(part), em, proof, depth + 1, columns);
}

}  // namespace

std::vector<Column> split_at_gutters(std::vector<Phrase> block, float em, Proof proof) {
  std::vector<Column> columns;
  cut_at_gutters(std::move(block), em, proof, 0, columns);
  return columns;
}

}  // namespace listreader::ingest
