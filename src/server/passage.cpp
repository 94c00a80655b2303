#include "server/passage.hpp"
#include "app/review.hpp"
#include "formats/answer_file.hpp"
#include "formats/writers.hpp"
#include "ingest/scan_image.hpp"

namespace listreader::server {
namespace {

constexpr text::Offset kContext = 3000;  // code points on each side

text::Range window_around(const text::Document& document, text::Range range) {
  const text::Span span = document.span(range);
  const text::Offset first = document.page_range(std::max(span.start.page - 1, 1)).begin;
  const text::Offset last =
      document.page_range(std::min(span.end.page + 1, document.page_count())).end;
  text::Range window{range.begin - std::min(range.begin - first, kContext),
                     std::min(last, range.end + kContext)};
  constexpr std::u32string_view kBreaks = U"\n\f";
  const auto line_start = document.characters({window.begin, range.begin}).find_first_of(kBreaks);
  if (window.begin > first && line_start != std::u32string_view::npos) {
    window.begin += line_start + 1;
  }
  const auto line_end = document.characters({range.end, window.end}).find_last_of(kBreaks);
  if (window.end < last && line_end != std::u32string_view::npos) window.end = range.end + line_end;
  return window;
}

Json page_json(const text::Document& document, int number, const text::Page& page,
               text::Range window) {
  const text::Range whole = document.page_range(number);
  const text::Range shown{std::max(whole.begin, window.begin), std::min(whole.end, window.end)};
  const auto [start, end] = document.span(shown);
  Json boxes = Json::array();
  for (const text::TextBox& word : page.boxes) {
    if (word.end <= start.offset || word.start >= end.offset) continue;
    boxes.push_back(
        {word.start, word.end, word.box.left, word.box.top, word.box.right, word.box.bottom});
  }
  Json indents = Json::object();
  for (const text::Indent& indent : page.indents) {
    const bool is_shown = indent.line_start >= start.offset && indent.line_start < end.offset;
    if (is_shown) indents[std::to_string(indent.line_start)] = indent.ems;
  }
  const bool is_remote = ingest::is_remote(page.scan);
  return {{"page", number},
          {"start", start.offset},
          {"text", document.slice(shown)},
          {"width", page.width},
          {"height", page.height},
          {"boxes", std::move(boxes)},
          {"indents", std::move(indents)},
          {"has_scan", !is_remote && !page.scan.location.empty()},
          {"scan_address", is_remote ? page.scan.location : ""}};
}

Json pages_json(const app::OpenBook& book, text::Range window) {
  const text::Span span = book.document().span(window);
  Json pages = Json::array();
  int number = span.start.page;
  for (const text::Page& page : app::pages_with_boxes(book, span.start.page, span.end.page)) {
    pages.push_back(page_json(book.document(), number++, page, window));
  }
  return pages;
}

}  // namespace

std::string answers_json(const app::OpenBook& book, text::Range window) {
  std::vector<text::Record> within;
  for (const text::Answer& answer : book.answers()) {
    if (window.contains(answer.record.range)) within.push_back(answer.record);
  }
  return as_array(formats::answers_to_jsonl(within, book.document()));
}

std::vector<text::Record> seen_answers(const Message& message, const text::Document& document) {
  Json objects = Json::array();
  for (const Message& seen : message.objects("seen")) objects.push_back(seen.tree());
  return formats::answers_from_json(objects, document, {}).records;
}

std::string passage_json(const app::OpenBook& book, text::Range range, bool with_records) {
  const text::Document& document = book.document();
  const text::Range window = window_around(document, range);
  ObjectWriter passage;
  passage.add("span", span_json(document.span(range)))
      .add("text_digest", book.text_digest())
      .add("content_digest", book.content_digest())
      .add("page_count", document.page_count())
      .add("pages", pages_json(book, window))
      .add_written("answers", answers_json(book, window))
      .add_written("records",
                   with_records ? entries_json(app::records_within(book, window)) : "[]");
  for (const text::Section& section : book.sections()) {
    if (!section.range.contains(range.begin)) continue;
    passage.add("section", {{"title", section.title}, {"record_type", section.record_type}});
  }
  return passage.text();
}

std::string entries_json(std::span<const entries::Entry> records) {
  io::StringSink sink;
  const auto writer = formats::jsonl_writer(sink);
  for (const entries::Entry& record : records) writer->write(record);
  writer->finish();
  return as_array(sink.content());
}

}  // namespace listreader::server
