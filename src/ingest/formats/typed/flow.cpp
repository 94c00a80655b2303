#include "ingest/formats/typed/flow.hpp"

#include <unicode/numfmt.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "ingest/formats/readers.hpp"
#include "ingest/names.hpp"
#include "io/strings.hpp"

namespace listreader::ingest {
namespace {

template <typename Entries>
void move_to_end(Entries& target, Entries source) {
  std::ranges::move(source, std::back_inserter(target));
}

Line line_of_cells(std::string_view cells) {
  Line line;
  for (int tabs = 0; !cells.empty(); tabs = 1) {
    line.words.push_back({.tabs = tabs});
    // A line end of the source is a space, except in Chinese and Japanese.
    for (std::string_view cell = io::take_until(cells, '\t'); !cell.empty();) {
      line.words.push_back({std::string(io::take_until(cell, '\n'))});
    }
  }
  return line;
}

}  // namespace

void Flow::open(Part part) {
  if (hidden_ > 0 || part == Part::hidden) {
    ++hidden_;
    return;
  }
  open_.push_back(part);
  if (part == Part::tab) frames_.back().line += '\t';
  if (part == Part::verbatim) ++verbatim_;
  if (part == Part::paragraph || part == Part::verbatim || part == Part::row) end_line();
  if (part == Part::cell || part == Part::aside) frames_.emplace_back();
}

void Flow::close() {
  if (hidden_ > 0) {
    --hidden_;
    return;
  }
  const Part part = open_.back();
  open_.pop_back();
  if (part == Part::verbatim) --verbatim_;
  if (part == Part::paragraph || part == Part::verbatim) end_line();
  if (part == Part::row) end_row();
  if (part != Part::cell && part != Part::aside) return;
  std::vector<Entry> entries = end_frame();
  frames_.pop_back();
  if (part == Part::aside) return move_to_end(frames_.back().asides, std::move(entries));
  frames_.back().cells.push_back(std::move(entries));
}

void Flow::write(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\u00A0";
  for (std::size_t at = 0; at < text.size() && hidden_ == 0; ++at) {
    std::string& line = frames_.back().line;
    const bool is_no_break = text.substr(at).starts_with(kNoBreakSpace);
    if (verbatim_ > 0 && text[at] == '\n') {
      end_line();
    } else if (verbatim_ > 0 && text[at] == '\f') {
      start_page();
    } else if (is_no_break || io::is_white(text[at])) {
      if (!is_in_word_)
        line += text[at] == '\n' || (verbatim_ > 0 && text[at] == '\t') ? text[at] : ' ';
      if (is_no_break) ++at;
    } else {
      if (!label_.empty()) line += std::exchange(label_, {}) + ' ';
      line += text[at];
      is_in_word_ = false;
      ++text_bytes_;
    }
  }
  check_text_size(input_, text_bytes_);
}

void Flow::label(std::string label) {
  if (hidden_ == 0) label_ = std::move(label);
}

// After a hyphen, the word stays split as it is printed.
void Flow::continue_word() {
  if (hidden_ > 0) return;
  std::string& line = frames_.back().line;
  line = io::trim(line);
  is_in_word_ = true;
  if (ends_in_hyphen(line)) end_line();
}

void Flow::start_page(std::string_view printed_number, std::string_view image) {
  if (hidden_ > 0) return;
  end_line();
  frames_.back().entries.push_back(
      {.page = Sheet{.image = std::string(image), .printed_number = std::string(printed_number)}});
}

void Flow::end_line() {
  Frame& frame = frames_.back();
  std::string line = std::exchange(frame.line, {});
  line.erase(line.find_last_not_of(" \t\n") + 1);
  if (!line.empty()) frame.entries.push_back({std::move(line)});
  move_to_end(frame.entries, std::exchange(frame.asides, {}));
}

// A table whose cells hold many lines only lays out the page, and its cells are read in turn.
void Flow::end_row() {
  constexpr std::size_t kMostLinesOfACell = 4;
  end_line();
  Frame& frame = frames_.back();
  const bool is_layout = std::ranges::any_of(
      frame.cells, [](const auto& cell) { return cell.size() > kMostLinesOfACell; });
  const bool is_one_line = !is_layout && frame.cells.size() > 1;
  for (std::vector<Entry>& cell : std::exchange(frame.cells, {})) {
    for (Entry& entry : cell) {
      if (is_one_line && !entry.page) {
        frame.line += entry.line + ' ';
      } else {
        frame.entries.push_back(std::move(entry));
      }
    }
    frame.line += '\t';
  }
  end_line();
}

std::vector<Flow::Entry> Flow::end_frame() {
  end_row();  // of cells that were in none
  return std::move(frames_.back().entries);
}

// A break before all text starts the first page, and one after all text starts none.
std::vector<Leaf> Flow::take() {
  std::vector<Entry> entries = end_frame();
  while (!entries.empty() && entries.back().page) entries.pop_back();
  Leaves leaves(input_);
  Sheet sheet;
  for (Entry& entry : entries) {
    if (!entry.page) {
      sheet.lines.push_back(line_of_cells(entry.line));
      continue;
    }
    if (&entry != entries.data()) leaves.add(std::move(sheet));
    sheet = std::move(*entry.page);
  }
  leaves.add(std::move(sheet));
  return leaves.take();
}

std::string list_number(int number, std::string_view style) {
  constexpr int kLetters = 26;
  constexpr int kLargestSpelled = 3999;
  if (number < 1 || number > kLargestSpelled || !is_among(style, " a i ")) {
    return std::to_string(number);
  }
  std::string spelled;
  if (is_among(style, " a ")) {
    return spelled.assign((number - 1) / kLetters + 1,
                          static_cast<char>(style[0] + (number - 1) % kLetters));
  }
  static const std::unique_ptr<icu::NumberFormat> roman = [] {
    UErrorCode status = U_ZERO_ERROR;
    return std::unique_ptr<icu::NumberFormat>(
        icu::NumberFormat::createInstance(icu::Locale("en@numbers=roman"), status));
  }();
  icu::UnicodeString numeral;
  roman->format(number, numeral).toUTF8String(spelled);
  return style == "i" ? io::ascii_lower(spelled) : spelled;
}

std::string bullet_label(std::string_view bullet) {
  return std::string(is_among(bullet, " - – — ") ? bullet : "");
}

}  // namespace listreader::ingest
