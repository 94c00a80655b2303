// Typed documents have no boxes, only nested parts: paragraphs, table cells, notes. Each reader
// says which part each of its elements is, and a Flow makes lines and pages of them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/input.hpp"
#include "ingest/page/sheet.hpp"

namespace listreader::ingest {

enum class Part : std::uint8_t {
  phrase,     // runs on in its line
  paragraph,  // has lines of its own; an empty one is a line break
  verbatim,   // a paragraph that keeps the line ends and tabs of its source
  tab,
  row,
  cell,
  aside,   // a footnote or text box, which follows the line that it interrupts
  hidden,  // no part of the text, with all that is in it
};

class Flow {
 public:
  explicit Flow(const Input& input) : input_(input) {}

  void open(Part part);
  void close();
  void write(std::string_view text);

  /// A list's number or mark, to stand before the next text.
  void label(std::string label);
  /// The word before this place goes on after it, whatever white space is between.
  void continue_word();
  void start_page(std::string_view printed_number = {}, std::string_view image = {});

  std::vector<Leaf> take();

 private:
  struct Entry {
    std::string line;           // with tabs
    std::optional<Sheet> page;  // or else the page that starts here
  };
  // The document, a cell or an aside.
  struct Frame {
    std::vector<Entry> entries;
    std::string line;
    std::vector<Entry> asides;
    std::vector<std::vector<Entry>> cells;  // of the open row
  };

  void end_line();
  void end_row();
  std::vector<Entry> end_frame();

  const Input& input_;
  std::size_t text_bytes_ = 0;  // without white space
  std::vector<Frame> frames_{1};
  std::vector<Part> open_;
  int hidden_ = 0;  // open parts from the outermost hidden one
  int verbatim_ = 0;
  std::string label_;
  bool is_in_word_ = false;
};

/// The number of a list's item in the style "1", "a", "A", "i" or "I".
std::string list_number(int number, std::string_view style);

/// The label of a bulleted item: a dash, which may be a ditto, or else nothing.
std::string bullet_label(std::string_view bullet);

}  // namespace listreader::ingest
