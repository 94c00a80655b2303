// olmOCR: a document's Markdown in one string, with the code points at which each page starts and
// ends; or the model's own reply for one page. It gives no boxes.
#include <algorithm>

#include "ingest/formats/json/services.hpp"
#include "ingest/formats/typed/markdown.hpp"
#include "io/charset.hpp"
#include "text/unicode.hpp"

namespace listreader::ingest {

bool add_olmocr_pages(const Json& result, Leaves& leaves) {
  const auto add = [&](std::string_view markdown) {
    Flow flow(leaves.input());
    add_markdown(io::normalize(markdown), leaves.input().name, flow);
    for (Leaf& leaf : flow.take()) leaves.add(std::move(leaf));
  };
  if (result.contains("natural_text")) {
    add(string_at(result, "natural_text"));
    return true;
  }
  const auto spans = list_at(member(result, "attributes"), "pdf_page_numbers");
  if (spans.empty() && member(result, "source") != "olmocr") return false;
  if (spans.empty()) add(string_at(result, "text"));
  const std::u32string text = text::to_code_points(string_at(result, "text"));
  // A page runs to the start of the next, so that no text is lost between two.
  for (std::size_t at = 0, start = 0; at < spans.size(); ++at) {
    const std::size_t next = at + 1 < spans.size() ? spans[at + 1].at(0).get<std::size_t>() : -1;
    const std::size_t end = std::clamp(next, start, text.size());
    add(text::to_utf8(std::u32string_view(text).substr(start, end - start)));
    start = end;
  }
  return true;
}

}  // namespace listreader::ingest
