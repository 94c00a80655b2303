#include "app/publishing.hpp"
#include "app/library/session.hpp"
#include "app/linking.hpp"
#include "app/publishing/descriptions.hpp"
#include "app/publishing/destinations.hpp"
#include "app/publishing/selection.hpp"
#include "app/publishing/series_graphs.hpp"
#include "app/runs/extraction.hpp"
#include "store/claim.hpp"

namespace listreader::app {
namespace {

// None if it needs labels, and the store has never had it.
std::optional<store::Publication> publish_book(Library& library, const std::string& name,
                                               rdf::GraphStore& graph_store, Overwrite overwrite) {
  store::Connection& database = database_of(library);
  const auto claim = store::Claim::on_book(database, name, store::Claim::Patience::wait);
  if (current_run(library, name).needs_labels &&
      !find_publication(database, name, graph_store.address())) {
    return std::nullopt;
  }
  return publish_graph(database, name, graph_store, overwrite);
}

// What the books have in common. `series` may be empty.
SeriesGraphs publish_shared(Library& library, const std::string& series,
                            rdf::GraphStore& graph_store, Overwrite overwrite) {
  store::Connection& database = database_of(library);
  const auto foreign = publish_descriptions(database, graph_store, Resend::all, overwrite);
  SeriesGraphs shared;
  if (!series.empty()) {
    refresh_links(library, series);
    shared = publish_series_graphs(database, series, graph_store, Resend::changed, overwrite);
  }
  shared.foreign.insert(shared.foreign.begin(), foreign.begin(), foreign.end());
  return shared;
}

}  // namespace

Published publish(Library& library, const std::string& name, rdf::GraphStore& graph_store,
                  Overwrite overwrite) {
  const std::string series = store::read(database_of(library), store::get_book, name).series;
  const auto sent = publish_book(library, name, graph_store, overwrite);
  if (!sent) {
    throw io::Error(io::Remedy::label_book, "'{}' needs labels before it has records to publish",
                    name);
  }
  const SeriesGraphs shared = publish_shared(library, series, graph_store, overwrite);
  return {sent->graph,    sent->records, sent->triples,
          shared.foreign, shared.graphs, {shared.left_out.begin(), shared.left_out.end()}};
}

PublishedSeries publish_series(Library& library, const std::string& series,
                               rdf::GraphStore& graph_store, Overwrite overwrite) {
  PublishedSeries published;
  for (const std::string& name : store::read(database_of(library), books_of_series, series)) {
    const auto sent = publish_book(library, name, graph_store, overwrite);
    if (!sent) {
      published.needing_labels.push_back(name);
      continue;
    }
    published.graphs.push_back(sent->graph);
    published.records += sent->records;
    ++published.books;
  }
  const SeriesGraphs shared = publish_shared(library, series, graph_store, overwrite);
  published.graphs.insert(published.graphs.end(), shared.graphs.begin(), shared.graphs.end());
  published.foreign_graphs = shared.foreign;
  return published;
}

}  // namespace listreader::app
