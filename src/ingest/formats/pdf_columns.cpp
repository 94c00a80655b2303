// Reads a block of phrases column by column. A gutter is a vertical line that a band of rows does
// not cross, with like text on both sides: the columns of a table are unlike, and stay in their
// rows. The best gutter cuts the block, and each part is searched again. Each search is linear.
#include <algorithm>
#include <cmath>
#include <span>

#include "ingest/formats/pdf_layout.hpp"

namespace listreader::ingest {
namespace {

constexpr int kDeepestCut = 10;
constexpr std::size_t kFewestColumnRows = 3;
constexpr std::size_t kMostGutterTrials = 200;

using Row = std::vector<Phrase>;  // from left to right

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

// The phrases that border on a gutter, on one side.
struct GutterSide {
  float phrases = 0;
  float characters = 0;
  float numbered = 0;

  void add(const Phrase& phrase) {
    ++phrases;
    characters += phrase.characters;
    numbered += static_cast<unsigned>(phrase.words.front().text[0] - '0') < 10 ? 1 : 0;
  }
  float length() const { return characters / phrases; }
};

bool crosses(const Row& row, float x) {
  return std::ranges::any_of(
      row, [&](const Phrase& each) { return each.box.left < x && each.box.right > x; });
}

bool holds_columns(std::span<const Row> band, float x) {
  constexpr float kShortestLineCharacters = 12;
  GutterSide left;
  GutterSide right;
  for (const Row& row : band) {
    const auto after =
        std::ranges::find_if(row, [&](const Phrase& each) { return each.box.left >= x; });
    if (after != row.begin()) left.add(after[-1]);
    if (after != row.end()) right.add(*after);
  }
  if (std::min(left.phrases, right.phrases) < kFewestColumnRows) return false;
  const float shorter = std::min(left.length(), right.length());
  return shorter >= kShortestLineCharacters &&
         std::max(left.length(), right.length()) < 1.7F * shorter &&
         std::abs(left.numbered / left.phrases - right.numbered / right.phrases) < 0.6F;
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
Gutter longest_gutter(std::span<const Row> rows, float em) {
  std::vector<float> trials;
  for (const Row& row : rows) {
    for (const Phrase& phrase : row)
      trials.push_back(std::floor(phrase.box.left / em * 4 - 0.1F) * em / 4);
  }
  std::ranges::sort(trials);
  trials.erase(std::unique(trials.begin(), trials.end()), trials.end());
  Gutter best;
  for (std::size_t trial = 0; trial < trials.size();
       trial += 1 + trials.size() / kMostGutterTrials) {
    const float x = trials[trial];
    for (std::size_t first = 0, end = 0; first < rows.size(); first = ++end) {
      while (end < rows.size() && !crosses(rows[end], x)) ++end;
      if (end - first > best.rows() && holds_columns(rows.subspan(first, end - first), x)) {
        best = {x, first, end};
      }
    }
  }
  return without_head_and_foot(best, rows, em);
}

void cut_at_gutters(std::vector<Phrase> block, float em, int depth, std::vector<Line>& lines) {
  std::vector<Row> rows = rows_of(std::move(block), em);
  const Gutter gutter = depth < kDeepestCut ? longest_gutter(rows, em) : Gutter{};
  if (gutter.rows() == 0) {
    for (Row& row : rows) {
      lines.emplace_back();
      for (Phrase& phrase : row)
        std::ranges::move(phrase.words, std::back_inserter(lines.back().words));
    }
    return;
  }
  enum Part { above, left, right, below };
  std::vector<std::vector<Phrase>> parts(4);
  for (std::size_t at = 0; at < rows.size(); ++at) {
    for (Phrase& phrase : rows[at]) {
      const Part side = phrase.box.left < gutter.x ? left : right;
      parts[at < gutter.first_row ? above
            : at < gutter.end_row ? side
                                  : below]
          .push_back(std::move(phrase));
    }
  }
  for (auto& part : parts) cut_at_gutters(std::move(part), em, depth + 1, lines);
}

}  // namespace

void read_columns(std::vector<Phrase> block, float em, std::vector<Line>& lines) {
  cut_at_gutters(std::move(block), em, 0, lines);
}

}  // namespace listreader::ingest
