#pragma once

#include <vector>

#include "ingest/sheet.hpp"

namespace listreader::ingest {

/// Words that were drawn one after another, side by side, with no wide gap.
struct Phrase {
  std::vector<Word> words;
  text::Box box;  // with the page's skew taken out
  float row = 0;  // how far down the page its line starts
};

/// A page's words, in the order in which they are drawn, as lines in reading order.
std::vector<Line> lay_out(std::vector<Word> words);

/// Adds the lines of a block of text, column by column. `em` is the height of its words.
void read_columns(std::vector<Phrase> block, float em, std::vector<Line>& lines);

}  // namespace listreader::ingest
