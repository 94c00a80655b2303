#include "text/document.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace listreader::text {

Document::Document(std::vector<Page> pages) : pages_(std::move(pages)) {
  std::size_t bytes = 0;
  for (const Page& each : pages_) bytes += each.text.size() + 1;
  characters_.reserve(bytes);
  for (const Page& each : pages_) {
    if (!page_ranges_.empty()) characters_ += U'\f';
    const Offset begin = whole().end;
    append_code_points(characters_, each.text);
    page_ranges_.push_back({begin, whole().end});
  }
}

Document Document::from_text(std::string_view utf8) { return Document(split_pages(utf8)); }

std::string Document::slice(Range range) const { return to_utf8(characters(range)); }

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
    const std::size_t length = std::min(utf8.find('\f'), utf8.size());
    pages.push_back({.text = std::string(utf8.substr(0, length))});
    utf8.remove_prefix(std::min(length + 1, utf8.size()));
  } while (utf8.find_first_not_of('\n') != std::string_view::npos);
  return pages;
}

}  // namespace listreader::text
