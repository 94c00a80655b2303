// Records, their places in the book, and the templates.
#include <sstream>

#include "io/charset.hpp"
#include "server/passage.hpp"
#include "server/routes.hpp"
#include "store/record_search.hpp"

namespace listreader::server {
namespace {

Response extract_records(const Call& call) {
  return job_response([book = call.book(), &workroom = call.workroom] {
    const store::Run run = workroom.current_run(book);
    return Json{{"records", run.records}, {"labels", run.labels}};
  });
}

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(io::normalize(text));
  return {std::istream_iterator<std::string>(stream), {}};
}

store::RecordSearch search_of(const Query& query) {
  constexpr int kMostRows = 500;
  using Order = store::RecordSearch::Order;
  store::RecordSearch search{
      .words = words_of(query.text("search")),
      .record_type = query.text("type"),
      .section = query.text("section"),
      .record_template = query.number("template"),
      .order_labels = words_of(query.text("sort_labels")),
      .descending = query.number("descending") == 1,
      .offset = query.number("offset").value_or(0),
      .limit = std::min(query.number("limit").value_or(kMostRows), kMostRows)};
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
  const auto database = call.workroom.borrow_database();
  store::Transaction transaction(*database, store::Access::read);
  const auto run = store::latest_run(transaction, call.book());
  if (!run) return json_response({{"total", 0}, {"records", Json::array()}});
  const store::FoundRecords found =
      store::search_records(transaction, run->id, search_of(call.query));
  return json_response(
      {{"total", found.total}, {"records", entries_json(transaction, run->id, found.numbers)}});
}

// Round a span or, without an end, from a place to the end of its page.
Response get_passage(const Call& call) {
  constexpr text::Offset kLongestPage = 20000;
  const Query& query = call.query;
  const auto book = call.workroom.open(call.book());
  const text::Position start{query.number("page").value_or(1), query.number("start").value_or(0)};
  const text::Position end{query.number("end_page").value_or(start.page),
                           query.number("end").value_or(start.offset)};
  text::Range range = checked_range(book->document(), {start, end});
  if (!query.number("end")) {
    range.end = std::min(book->document().page_range(start.page).end, range.begin + kLongestPage);
  }
  return json_response(passage_json(*book, range, true));
}

Response get_scan(const Call& call) {
  ingest::Image image = call.workroom.scans().read(*call.workroom.borrow_database(), call.book(),
                                                   call.query.number("page").value_or(1));
  // The page puts the book's digest in the address.
  return {.media_type = std::move(image.media_type),
          .body = std::move(image.bytes),
          .headers = {{"Cache-Control", "private, max-age=3600"}}};
}

Response list_templates(const Call& call) {
  const auto book = call.workroom.open(call.book());
  const text::Document& document = book->document();
  const hmm::Analysis& analysis = book->analysis();
  Json templates = Json::array();
  for (const hmm::RecordTemplate& found : analysis.templates) {
    Json examples = Json::array();
    for (const text::Range range : found.examples) {
      examples.push_back(record_json(document, {range}));
    }
    templates.push_back({{"id", found.id},
                         {"pattern", found.pattern},
                         {"count", found.count},
                         {"coverage", found.coverage},
                         {"examples", std::move(examples)},
                         {"groups", Json::array()}});
  }
  for (const hmm::FieldGroupTemplate& group : analysis.field_groups) {
    templates.at(group.record_template - 1)["groups"].push_back(
        {{"position", group.position},
         {"pattern", group.pattern},
         {"count", group.count},
         {"example", document.slice(group.example)}});
  }
  return json_response(templates);
}

}  // namespace

std::vector<Route> review_routes() {
  return {{"POST", "extract", extract_records},
          {"GET", "records", list_records},
          {"GET", "passage", get_passage},
          {"GET", "scan", get_scan},
          {"GET", "templates", list_templates}};
}

}  // namespace listreader::server
