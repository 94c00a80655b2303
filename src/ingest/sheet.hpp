// The one page model that every reader fills, and its conversion to stored text with boxes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/page.hpp"

namespace listreader::ingest {

inline constexpr std::string_view kWhiteSpace = " \t\n\r\f\v";

/// A word, or a whole line of a format that has no words.
struct Word {
  std::string text;
  text::Box box;       // empty if unknown
  bool glued = false;  // no space comes before it
  int tabs = 0;        // how many edges of table cells come before it
};

struct Line {
  std::vector<Word> words;
  text::Box box;  // stands in for the words' boxes if they have none
};

/// A page as a reader finds it, with its lines in reading order.
struct Sheet {
  std::vector<Line> lines;
  float width = 0;
  float height = 0;
  std::string unit = "pixel";
  std::string image;          // the scan, as the file names it
  std::optional<int> number;  // of the leaf, as the file gives it
  float from_height = 0;      // if y counted from the bottom, the height assumed in turning it over
};

/// A finished page, and what its file says of its scan.
struct Leaf {
  text::Page page;
  std::string image;
  std::optional<int> number;
  bool sized_by_text = false;  // the file gives no size, so the page ends where its boxes do
  float from_height = 0;
};

Leaf to_leaf(Sheet sheet);

/// Adds the lines of one cell to the line of its table row.
void append_cell(Line& row, std::vector<Line> cell, int tabs);

inline bool is_empty(const text::Box& box) {
  return box.right <= box.left && box.bottom <= box.top;
}
inline float height_of(const text::Box& box) { return box.bottom - box.top; }
inline float middle_of(const text::Box& box) { return (box.top + box.bottom) / 2; }

/// The box round both. An empty box counts for nothing.
text::Box united(const text::Box& one, const text::Box& other);

/// The box with these opposite corners.
text::Box box_between(float x1, float y1, float x2, float y2);

/// Takes the next number off the front of `text`, passing over spaces and commas. Numbers that no
/// page could hold count as none.
std::optional<float> take_number(std::string_view& text);
inline float number_in(std::string_view text) { return take_number(text).value_or(0); }
std::optional<int> whole_number_in(std::string_view text);

/// The box that four numbers give as two opposite corners; empty if there are fewer.
text::Box box_in(std::string_view numbers);

std::string_view trim(std::string_view text);

}  // namespace listreader::ingest
