#include "text/document.hpp"

#include <algorithm>

#include "io/strings.hpp"
#include "text/unicode.hpp"

namespace listreader::text {

Document::Document(std::vector<Page> pages) : pages_(std::move(pages)) {
  std::size_t bytes = 0;
  for (const Page& each : pages_) bytes += each.text.size() + 1;
  characters_.reserve(bytes);
  for (Page& each : pages_) {
    const std::string text = std::move(each.text);
    if (!page_ranges_.empty()) characters_ += U'\f';
    const Offset begin = whole().end;
    append_code_points(characters_, text);
    page_ranges_.push_back({begin, whole().end});
  }
}

Document Document::from_text(std::string_view utf8) { return Document(split_pages(utf8)); }

std::string Document::slice(Range range) const { return to_utf8(characters(range)); }

Page Document::page(int number) const {
  Page whole = pages_.at(number - 1);
  whole.text = slice(page_range(number));
  return whole;
}

std::vector<Page> Document::pages() const {
  std::vector<Page> all;
  all.reserve(pages_.size());
  for (int number = 1; number <= page_count(); ++number) all.push_back(page(number));
  return all;
}

Position Document::position(Offset offset) const {
  const auto after = std::partition_point(page_ranges_.begin(), page_ranges_.end(),
                                          [&](Range each) { return each.begin <= offset; });
  const int number = static_cast<int>(after - page_ranges_.begin());
  return {number, static_cast<int>(offset - page_range(number).begin)};
}

bool Document::holds(Span span) const {
  const auto exists = [&](Position at) {
    return at.page >= 1 && at.page <= page_count() && at.offset >= 0 &&
           static_cast<Offset>(at.offset) <= page_range(at.page).size();
  };
  return exists(span.start) && exists(span.end) && span.start <= span.end;
}

std::vector<Page> split_pages(std::string_view utf8) {
  std::vector<Page> pages;
  do {
    pages.push_back({.text = std::string(io::take_until(utf8, '\f'))});
  } while (utf8.find_first_not_of('\n') != std::string_view::npos);
  return pages;
}

}  // namespace listreader::text
