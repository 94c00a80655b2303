// Extracting and finding records.
#include <iterator>
#include <sstream>

#include "app/review.hpp"
#include "io/charset.hpp"
#include "server/passage.hpp"
#include "server/routes.hpp"

namespace listreader::server {
namespace {

Response extract_records(const Call& call) {
  return job_response([book = call.book(), &context = call.context] {
    const app::RunSummary run = context.runs.current(*context.sessions.borrow(), book);
    return Json{{"records", run.records}, {"labels", run.labels}};
  });
}

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(io::normalize(text));
  return {std::istream_iterator<std::string>(stream), {}};
}

entries::RecordSearch search_of(const Query& query) {
  constexpr int kMostRows = 500;
  using Order = entries::RecordSearch::Order;
  entries::RecordSearch search{
      .words = words_of(query.text("search")),
      .record_type = query.text("type"),
      .section = query.text("section"),
      .record_template = query.number("template"),
      .order_labels = words_of(query.text("sort_labels")),
      .descending = query.number("descending") == 1,
      .offset = query.number("offset").value_or(0),
      .limit = std::min(query.number("limit").value_or(kMostRows), kMostRows)};
  if (const auto page = query.number("source_page")) {
    search.source = {*page, query.number("source_start").value_or(0)};
  }
  if (const auto answered = query.number("answered")) search.answered = *answered == 1;
  if (const auto unchecked = query.number("unchecked")) search.unchecked_section = *unchecked == 1;
  if (const auto percent = query.number("below")) {
    search.confidence_below = static_cast<float>(*percent) / 100;
  }
  if (query.text("sort") == "confidence") search.order = Order::confidence;
  if (!search.order_labels.empty()) search.order = Order::value;
  return search;
}

Response list_records(const Call& call) {
  const entries::RecordSearch search = search_of(call.query);
  const app::FoundRecords found = call.query.number("non_records") == 1
                                      ? app::find_non_records(*call.open_book(), search)
                                      : app::find_records(*call.library(), call.book(), search);
  return ObjectWriter()
      .add("total", found.total)
      .add_written("records", entries_json(found.records))
      .response();
}

// What now stands at the places of the rows that a list shows.
Response list_records_at(const Call& call) {
  const Message message(call.request);
  std::vector<text::Span> spans;
  {
    const auto book = call.open_book();
    for (const Message& place : message.objects("places")) {
      spans.push_back(book->document().span(place.range(book->document())));
    }
  }
  return {"application/json", entries_json(app::records_at(*call.library(), call.book(), spans))};
}

Response clean_value(const Call& call) {
  const std::string printed = Message(call.request).text("text");
  return json_response({{"value", app::value_of(*call.open_book(), printed)}});
}

}  // namespace

std::vector<Route> record_routes() {
  return {{"POST", "extract", extract_records},
          {"GET", "records", list_records},
          {"POST", "records-at", list_records_at},
          {"POST", "value", clean_value}};
}

}  // namespace listreader::server
