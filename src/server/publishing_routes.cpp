// Sending a book to a triple store, and withdrawing it.
#include "app/books.hpp"
#include "app/publishing.hpp"
#include "server/json.hpp"
#include "server/routes.hpp"

namespace listreader::server {
namespace {

// An account that is given here serves for this one request, in place of the server's own.
rdf::StoreSettings store_settings(const Message& message) {
  rdf::StoreSettings settings = rdf::StoreSettings::from_environment();
  if (!message.text("user").empty() || !message.text("password").empty()) {
    settings.user = message.text("user");
    settings.password = settings.user.empty() ? "" : message.text("password");
    settings.token = settings.user.empty() ? message.text("password") : "";
  }
  settings.how_to_sign_in = "fill in User and Password";
  return settings;
}

// The series, if the message names one, or else the book.
Json publish(const Message& message, const std::string& book, app::Library& library) {
  rdf::GraphStore store(message.text("address"), store_settings(message));
  const auto overwrite = message.flag("force") ? app::Overwrite::anything : app::Overwrite::own;
  const auto reply = [&](const auto& sent, const std::vector<std::string>& graphs) {
    return Json{{"address", store.address()},
                {"graphs", graphs},
                {"records", sent.records},
                {"foreign_graphs", sent.foreign_graphs}};
  };
  if (const std::string series = message.text("series"); !series.empty()) {
    const app::PublishedSeries sent = app::publish_series(library, series, store, overwrite);
    return reply(sent, sent.graphs);
  }
  const app::Published sent = app::publish(library, book, store, overwrite);
  Json outcome = reply(sent, {sent.graph});
  outcome["left_out"] = sent.left_out;
  return outcome;
}

Response publish_book(const Call& call) {
  return job_response(
      [message = Message(call.request), book = call.book(), &context = call.context] {
        return publish(message, book, *context.sessions.borrow());
      });
}

Response withdraw_book(const Call& call) {
  const Message message(call.request);
  rdf::GraphStore store(message.text("address"), store_settings(message));
  app::remove_book(*call.library(), call.book(), {.keep_book = true, .graph_store = &store});
  return json_response({});
}

}  // namespace

std::vector<Route> publishing_routes() {
  return {{"POST", "publish", publish_book}, {"POST", "unpublish", withdraw_book}};
}

}  // namespace listreader::server
