// Finding a name in the whole library.
#include "app/search.hpp"
#include "server/json.hpp"
#include "server/routes.hpp"

namespace listreader::server {
namespace {

Response find_name(const Call& call) {
  constexpr int kMostHits = 2000;
  app::NameSearch search{call.query.text("words")};
  if (!call.series().empty()) search.series = call.series();
  search.limit = std::min(call.query.number("limit").value_or(search.limit), kMostHits);
  const app::Hits found = app::search_library(*call.library(), search);
  std::string exact;
  std::string variants;
  for (const app::Hit& hit : found.hits) (hit.is_variant ? variants : exact) += hit.json;
  return ObjectWriter()
      .add_written("exact", as_array(exact))
      .add_written("variants", as_array(variants))
      .add("has_more", found.has_more)
      .add("books_without_records", found.books_without_records)
      .response();
}

}  // namespace

std::vector<Route> search_routes() { return {{"GET", "search", find_name}}; }

}  // namespace listreader::server
