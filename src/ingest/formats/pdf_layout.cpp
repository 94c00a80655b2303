// Makes lines from the words of a PDF page. OCR programs draw a column at a time, and find gutters
// too narrow to see in the boxes, so that order is kept wherever it runs down the page. Each such
// block is then searched for columns that were drawn straight across. O(n log n) in the words.
#include "ingest/formats/pdf_layout.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <cmath>

#include "ingest/geometry.hpp"
#include "ingest/indents.hpp"
#include "text/unicode.hpp"

namespace listreader::ingest {
namespace {

constexpr float kPhraseGapEms = 0.8F;

using Run = std::vector<Word>;  // drawn one after another along a line

std::vector<Run> runs_of(std::vector<Word> words) {
  std::vector<Run> runs;
  for (Word& word : words) {
    const text::Box* last = runs.empty() ? nullptr : &runs.back().back().box;
    const bool continues = last != nullptr && word.box.left > last->left &&
                           std::abs(middle_of(word.box) - middle_of(*last)) <
                               0.45F * std::max(height_of(word.box), height_of(*last));
    if (!continues) runs.emplace_back();
    runs.back().push_back(std::move(word));
  }
  return runs;
}

// OCR spaces out the letters of a word to fit the scan, and Poppler takes those gaps for spaces.
// They are narrower than the page's real spaces, and fall where a word can go on.
bool is_letter_spacing(const Word& left, const Word& right, float usual_gap) {
  const float gap = right.box.left - left.box.right;
  const float height = height_of(left.box);
  if (gap > 0.19F * height || gap > 0.6F * usual_gap) return false;
  const std::u32string before = text::to_code_points(left.text);
  const std::u32string after = text::to_code_points(right.text);
  if (before.empty() || after.empty()) return false;
  const char32_t last = before.back();
  const char32_t next = after.front();
  if (!u_isalnum(next)) {
    return std::u32string_view(U",.;:)’'-\u00AD").find(next) != std::u32string::npos;
  }
  if (u_isdigit(last) || u_isdigit(next)) {
    return u_isdigit(last) && u_isdigit(next) && gap < 0.12F * height;
  }
  if (u_isupper(last)) return gap < 0.17F * height;
  if (!u_islower(last)) return (last == U'’' || last == U'\'') && gap < 0.17F * height;
  return u_islower(next) &&
         (gap < 0.12F * height || (u_isupper(before.front()) && before.size() <= 3));
}

void mend_spacing(std::vector<Run>& runs) {
  std::vector<float> gaps;
  for (const Run& run : runs) {
    for (std::size_t at = 1; at < run.size(); ++at) {
      gaps.push_back(run[at].box.left - run[at - 1].box.right);
    }
  }
  const float usual_gap = median(std::move(gaps));
  for (Run& run : runs) {
    Run mended;
    for (Word& word : run) {
      if (mended.empty() || !is_letter_spacing(mended.back(), word, usual_gap)) {
        mended.push_back(std::move(word));
      } else {
        mended.back().text += word.text;
        mended.back().box = united(mended.back().box, word.box);
      }
    }
    run = std::move(mended);
  }
}

// Lines and margins are measured apart: some programs straighten the one and not the other.
std::vector<Phrase> phrases_of(std::vector<Run> runs, float em) {
  std::vector<float> slopes;
  std::vector<text::Box> starts;
  for (const Run& run : runs) {
    starts.push_back(run.front().box);
    const float width = run.back().box.left - run.front().box.left;
    if (width > 4 * em) slopes.push_back((run.back().box.bottom - run.front().box.bottom) / width);
  }
  const float line_slope = median(std::move(slopes));
  const float edge_slope = margin_slope(starts, em);

  std::vector<Phrase> phrases;
  for (Run& run : runs) {
    std::vector<float> rows;  // a blot or a large initial is no guide to where its line is
    for (const Word& word : run) rows.push_back(middle_of(word.box) - line_slope * word.box.left);
    const float row = median(std::move(rows));
    float previous_right = -HUGE_VALF;
    for (Word& word : run) {
      if (word.box.left - previous_right > kPhraseGapEms * em) phrases.push_back({.row = row});
      previous_right = word.box.right;
      const float shift = edge_slope * middle_of(word.box);
      Phrase& phrase = phrases.back();
      phrase.box = united(
          phrase.box, {word.box.left - shift, row - em / 2, word.box.right - shift, row + em / 2});
      phrase.words.push_back(std::move(word));
    }
  }
  return phrases;
}

struct DrawnBlock {
  std::vector<Phrase> phrases;
  text::Box box;
};

// A block ends where the drawing goes back up the page, or far down it. If it goes back all the
// time, its order means nothing, and the page is one block.
std::vector<DrawnBlock> blocks_of(std::vector<Phrase> phrases, float em) {
  const auto goes_up = [&](std::size_t at) {
    return phrases[at].row < phrases[at - 1].row - 1.5F * em;
  };
  std::size_t returns = 0;
  for (std::size_t at = 1; at < phrases.size(); ++at) returns += goes_up(at) ? 1 : 0;
  const bool is_orderly = returns * 5 <= phrases.size() && returns < 1000;
  std::vector<DrawnBlock> blocks;
  for (std::size_t at = 0; at < phrases.size(); ++at) {
    const auto leaps_down = [&] { return phrases[at].row > phrases[at - 1].row + 6 * em; };
    if (at == 0 || (is_orderly && (goes_up(at) || leaps_down()))) blocks.emplace_back();
    blocks.back().box = united(blocks.back().box, phrases[at].box);
    blocks.back().phrases.push_back(std::move(phrases[at]));
  }
  return blocks;
}

// A running head may be drawn last, or the right column first.
bool is_read_before(const text::Box& one, const text::Box& other, float em) {
  const bool is_left = one.right <= other.left + em;
  const bool is_right = other.right <= one.left + em;
  return one.bottom <= other.top ? !is_right : is_left && one.top < other.bottom;
}

}  // namespace

std::vector<Line> lay_out(std::vector<Word> words) {
  std::vector<float> heights;
  heights.reserve(words.size());
  for (const Word& word : words) heights.push_back(height_of(word.box));
  const float em = std::max(median(std::move(heights)), 0.1F);
  std::vector<Run> runs = runs_of(std::move(words));
  mend_spacing(runs);
  std::vector<DrawnBlock> blocks = blocks_of(phrases_of(std::move(runs), em), em);
  for (std::size_t next = 1; next < blocks.size(); ++next) {
    for (std::size_t at = next; at > 0 && is_read_before(blocks[at].box, blocks[at - 1].box, em);
         --at) {
      std::swap(blocks[at], blocks[at - 1]);
    }
  }
  std::vector<Line> lines;
  for (DrawnBlock& block : blocks) read_columns(std::move(block.phrases), em, lines);
  return lines;
}

}  // namespace listreader::ingest
