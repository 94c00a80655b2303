// Downloads, and the preview of a record's triples.
#include "app/export.hpp"
#include "server/json.hpp"
#include "server/routes.hpp"

namespace listreader::server {
namespace {

float min_confidence_of(const Query& query) {
  return static_cast<float>(query.number("min_percent").value_or(0)) / 100;
}

Response download_records(const Call& call) {
  const app::ExportOptions options{call.query.text("format"), min_confidence_of(call.query),
                                   call.query.number("all_fields") == 1};
  app::check_export_format(options.format);
  call.context.runs.current(*call.library(), call.book());
  return as_download(
      {.stream = [options, book = call.book(), &context = call.context](io::Sink& sink) {
        // Without a byte-order mark, spreadsheets do not take a CSV file for UTF-8.
        if (options.format == "csv") sink.write("\uFEFF");
        app::export_book(*context.sessions.borrow(), book, options, sink);
      }});
}

// How many records a download would have.
Response count_records(const Call& call) {
  struct : io::Sink {
    void write(std::string_view /*bytes*/) override {}
  } nowhere;
  call.context.runs.current(*call.library(), call.book());
  const app::ExportOptions options{"jsonl", min_confidence_of(call.query)};
  return json_response(
      {{"records", app::export_book(*call.library(), call.book(), options, nowhere).records}});
}

Response preview_record(const Call& call) {
  const auto library = call.library();
  Json reply{{"base", app::rdf_names(*library).base().text()}, {"text", ""}, {"turtle", ""}};
  std::optional<int> number = call.query.number("record");
  if (number == 0) number.reset();
  if (const auto preview = app::preview_record(*library, call.book(), number)) {
    reply.update(
        {{"record", preview->record}, {"text", preview->text}, {"turtle", preview->turtle}});
  }
  return json_response(reply);
}

Response change_base(const Call& call) {
  const std::string base = Message(call.request).text("base");
  app::set_base(*call.library(), base);
  return json_response({});
}

}  // namespace

std::vector<Route> export_routes() {
  return {{"GET", "export", download_records},
          {"GET", "export/count", count_records},
          {"GET", "preview", preview_record},
          {"POST", "base", change_base}};
}

}  // namespace listreader::server
