#include "ingest/sheet.hpp"

#include <algorithm>
#include <array>

#include "ingest/geometry.hpp"
#include "ingest/indents.hpp"
#include "io/charset.hpp"
#include "io/strings.hpp"
#include "text/unicode.hpp"

namespace listreader::ingest {
namespace {

// Leaves single spaces, inside the text only, and composes accents.
void tidy(std::string& word) {
  std::size_t kept = 0;
  bool needs_normalizing = false;
  for (const char byte : word) {
    constexpr unsigned char kFirstCombiningLead = 0xCC;
    needs_normalizing |= byte == '\0' || static_cast<unsigned char>(byte) >= kFirstCombiningLead;
    if (!io::is_white(byte)) {
      word[kept++] = byte;
    } else if (kept > 0 && word[kept - 1] != ' ') {
      word[kept++] = ' ';
    }
  }
  word.resize(kept > 0 && word[kept - 1] == ' ' ? kept - 1 : kept);
  if (needs_normalizing) word = io::normalize(word);
}

// Dirt in the margin, which is no part of the line's indent. Dashes and quotes may be dittos.
bool is_speck(const Word& word) {
  constexpr std::array<std::string_view, 9> kSpecks = {".", ",", "'", "‘", "’", "|", "·", ":", ";"};
  return std::ranges::find(kSpecks, word.text) != kSpecks.end();
}

class PageWriter {
 public:
  explicit PageWriter(text::Page& page) : page_(page) {}

  void write(Line& line) {
    const int start = length_;
    const std::size_t earlier_boxes = page_.boxes.size();
    text::Box extent;
    for (Word& word : line.words) {
      tidy(word.text);
      if (word.tabs > 0) append(std::string(word.tabs, '\t'));
      if (word.text.empty()) continue;
      if (length_ > start && page_.text.back() != '\t' && !word.glued) append(" ");
      const int word_start = length_;
      append(word.text);
      if (is_empty(word.box)) continue;
      page_.boxes.push_back({word_start, length_, word.box});
      if (!is_empty(extent) || !is_speck(word)) extent = united(extent, word.box);
    }
    if (length_ == start) return;
    if (is_empty(extent)) extent = line.box;
    if (!is_empty(extent)) {
      if (page_.boxes.size() == earlier_boxes) page_.boxes.push_back({start, length_, extent});
      lines_.push_back({start, length_, extent});
    }
    append("\n");
  }

  const std::vector<text::TextBox>& lines() const { return lines_; }

 private:
  void append(std::string_view utf8) {
    page_.text += utf8;
    length_ += static_cast<int>(text::count_code_points(utf8));
  }

  text::Page& page_;
  int length_ = 0;  // in code points
  std::vector<text::TextBox> lines_;
};

}  // namespace

Leaf to_leaf(Sheet sheet) {
  Leaf leaf{
      .image = std::move(sheet.image), .number = sheet.number, .from_height = sheet.from_height};
  text::Page& page = leaf.page;
  PageWriter writer(page);
  for (Line& line : sheet.lines) writer.write(line);
  page.indents = measure_indents(writer.lines());
  page.boxes.shrink_to_fit();
  if (sheet.width > 0 && sheet.height > 0) {
    page.width = sheet.width;
    page.height = sheet.height;
  } else {
    leaf.sized_by_text = true;
    for (const text::TextBox& each : page.boxes) {
      page.width = std::max(page.width, each.box.right);
      page.height = std::max(page.height, each.box.bottom);
    }
  }
  if (page.width > 0) page.unit = std::move(sheet.unit);
  return leaf;
}

void append_cell(Line& row, std::vector<Line> cell, int tabs) {
  row.words.push_back({.tabs = tabs});
  for (Line& line : cell) {
    if (line.words.size() == 1 && is_empty(line.words[0].box)) line.words[0].box = line.box;
    std::ranges::move(line.words, std::back_inserter(row.words));
  }
}

}  // namespace listreader::ingest
