// The list of books, their details, and removing one.
#include "app/books.hpp"
#include "app/status.hpp"
#include "server/json.hpp"
#include "server/routes.hpp"

namespace listreader::server {
namespace {

Response list_books(const Call& call) {
  return {"application/json", app::to_json(app::library_status(*call.library()))};
}

// What the message leaves out stays as it is.
Response change_details(const Call& call) {
  const Message message(call.request);
  const auto given = [&](const char* key) {
    return message.has(key) ? std::optional(message.text(key)) : std::nullopt;
  };
  const auto library = call.library();
  text::Metadata about = app::book_metadata(*library, call.book());
  about.title = given("title").value_or(about.title);
  about.place = given("place").value_or(about.place);
  about.language = given("language").value_or(about.language);
  about.source = given("source").value_or(about.source);
  about.licence = given("licence").value_or(about.licence);
  if (message.tree().contains("year")) about.year.reset();
  if (message.has("year")) about.year = static_cast<int>(message.number("year"));
  app::change_book(*library, call.book(), {about, given("series"), given("method")});
  return json_response({});
}

Response get_stakes(const Call& call) {
  const app::Stakes stakes = app::stakes_of_removal(*call.library(), call.book());
  return json_response({{"has_work", stakes.has_work}, {"dependents", stakes.dependents}});
}

Response remove_book(const Call& call) {
  const bool force = Message(call.request).flag("force");
  app::remove_book(*call.library(), call.book(), {.force = force});
  call.context.sessions.forget(call.book());
  call.context.background.forget(call.book());
  call.context.scans.forget_files();
  return json_response({});
}

}  // namespace

std::vector<Route> library_routes() {
  return {{"GET", "books", list_books},
          {"POST", "details", change_details},
          {"GET", "stakes", get_stakes},
          {"POST", "remove", remove_book}};
}

}  // namespace listreader::server
