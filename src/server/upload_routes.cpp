// Adding books.
#include "server/json.hpp"
#include "server/routes.hpp"
#include "server/staged_upload.hpp"

namespace listreader::server {
namespace {

Response add_books(const Call& call) {
  const auto staged = receive_upload(call.request);
  const auto reword = [staged](std::string text) {
    return staged->in_users_terms(std::move(text));
  };
  const auto ingest = [staged, reword, &context = call.context] {
    Json books = Json::array();
    for (app::Ingested& book : app::ingest_upload(*context.sessions.borrow(), staged->upload)) {
      std::ranges::transform(book.notes, book.notes.begin(), reword);
      books.push_back({{"book", book.name},
                       {"outcome", app::describe(book)},
                       {"is_new", book.change == app::Ingested::Change::added},
                       {"notes", book.notes}});
    }
    return books;
  };
  return job_response(ingest, reword);
}

}  // namespace

std::vector<Route> upload_routes() { return {{"POST", "books", add_books}}; }

}  // namespace listreader::server
