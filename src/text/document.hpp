// The model of a book, which the readers of files and the methods share. A Document holds all its
// pages as one run of code points, and algorithms point into that with a Range. Users and tables
// see the same place as a page and an offset, a Position; span() and range() turn one into the
// other. What is found in the text is a Record of labelled ranges (record.hpp).
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/page.hpp"
#include "text/position.hpp"

namespace listreader::text {

/// A book's pages as one run of code points, with a form feed between each page and the next.
class Document {
 public:
  Document() = default;
  explicit Document(std::vector<Page> pages);
  /// From normalized text with form feeds between its pages.
  static Document from_text(std::string_view utf8);

  std::u32string_view characters() const { return characters_; }
  std::u32string_view characters(Range range) const {
    return characters().substr(range.begin, range.size());
  }
  /// As UTF-8.
  std::string slice(Range range) const;
  Range whole() const { return {0, static_cast<Offset>(characters_.size())}; }

  /// Copies, since a page's text is kept only in characters(). Pages count from 1.
  std::vector<Page> pages() const;
  Page page(int number) const;
  int page_count() const { return static_cast<int>(pages_.size()); }
  std::span<const TextBox> boxes(int page) const { return pages_.at(page - 1).boxes; }
  std::span<const Indent> indents(int page) const { return pages_.at(page - 1).indents; }
  Range page_range(int number) const { return page_ranges_.at(number - 1); }

  /// A form feed counts as the end of the page before it.
  Position position(Offset offset) const;
  Span span(Range range) const { return {position(range.begin), position(range.end)}; }

  /// Whether the span runs forwards and lies within the pages, as offset() and range() require.
  bool holds(Span span) const;
  Offset offset(Position position) const {
    return page_range(position.page).begin + position.offset;
  }
  Range range(Span span) const { return {offset(span.start), offset(span.end)}; }

 private:
  std::vector<Page> pages_;  // without their text
  std::vector<Range> page_ranges_;
  std::u32string characters_;
};

/// Splits normalized text at its form feeds. A final form feed starts no page.
std::vector<Page> split_pages(std::string_view utf8);

}  // namespace listreader::text
