// Downloads, and the preview of a record's triples.
#include "app/export.hpp"
#include "server/json.hpp"
#include "server/routes.hpp"

namespace listreader::server {
namespace {

// Of the series, if the query names one, or else of its book.
app::Exported write_records(const Query& query, Context& context, std::string format,
                            io::Sink& sink) {
  const app::ExportOptions options{
      std::move(format), static_cast<float>(query.number("min_percent").value_or(0)) / 100,
      query.number("all_fields") == 1};
  const auto library = context.sessions.borrow();
  const std::string series = query.text("series");
  return series.empty() ? app::export_book(*library, query.text("book"), options, sink)
                        : app::export_series(*library, series, options, sink);
}

Response download_records(const Call& call) {
  const std::string format = call.query.text("format");
  app::check_export_format(format);
  call.context.runs.current(*call.library(), call.book());
  return as_download(
      {.stream = [format, query = call.query, &context = call.context](io::Sink& sink) {
        // Without a byte-order mark, spreadsheets do not take a CSV file for UTF-8.
        if (format == "csv") sink.write("\uFEFF");
        write_records(query, context, format, sink);
      }});
}

// How many records a download would have.
Response count_records(const Call& call) {
  struct : io::Sink {
    void write(std::string_view /*bytes*/) override {}
  } nowhere;
  call.context.runs.current(*call.library(), call.book());
  return json_response(
      {{"records", write_records(call.query, call.context, "jsonl", nowhere).records}});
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
