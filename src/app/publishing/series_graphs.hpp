// Publishing a series' standard values and its people. Each is one graph, of just those runs that
// are published in the same place, so it is sent after them and goes when the last of them does.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "app/publishing.hpp"
#include "app/publishing/descriptions.hpp"
#include "io/compression.hpp"
#include "rdf/graph_store.hpp"
#include "store/connection.hpp"

namespace listreader::app {

struct SeriesGraphs {
  std::vector<std::string> sent;       // "values" or "people"
  std::vector<std::string> withdrawn;  // likewise
  std::vector<std::string> graphs;     // the IRIs of those that are there now
  std::vector<std::string> foreign;    // and of those that another library published, which stay
  std::set<std::string> left_out;      // books whose published runs are no longer stored
};

/// The series that have such graphs to publish, or to take back.
std::vector<std::string> series_with_graphs(store::Transaction& transaction);

/// Sends each graph whose content has changed, or that the store has lost.
SeriesGraphs publish_series_graphs(store::Connection& database, const std::string& series,
                                   rdf::GraphStore& graph_store, Resend resend,
                                   Overwrite overwrite = Overwrite::own);

/// Likewise, as the files series/NAME.values.ttl and series/NAME.people.ttl in the books' folder.
SeriesGraphs publish_series_files(store::Connection& database, const std::string& series,
                                  const std::filesystem::path& folder, io::Compression compression,
                                  Resend resend);

}  // namespace listreader::app
