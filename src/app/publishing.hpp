// Sending a book or a series to a triple store.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/library.hpp"
#include "rdf/graph_store.hpp"

namespace listreader::app {

enum class Overwrite {
  own,  // only graphs that this library published, and none that has records by one that has none
  anything,
};

struct Published {
  std::string graph;
  int records = 0;
  std::int64_t triples = 0;
  std::vector<std::string> foreign_graphs;  // others that are another library's, and stay
  std::vector<std::string> series_graphs;   // of its series' standard values and people
  std::vector<std::string> left_out;        // of those: volumes whose published runs are gone
};

/// Extracts if need be, and replaces the book's graph and the store's descriptions. The standard
/// values and the people of its series are brought up to date with it.
Published publish(Library& library, const std::string& name, rdf::GraphStore& graph_store,
                  Overwrite overwrite = Overwrite::own);

struct PublishedSeries {
  std::vector<std::string> graphs;  // of its books, and then of its standard values and people
  int books = 0;
  int records = 0;
  std::vector<std::string> needing_labels;  // books that were passed over
  std::vector<std::string> foreign_graphs;
};

/// Likewise each book of a series, and what they share only once.
PublishedSeries publish_series(Library& library, const std::string& series,
                               rdf::GraphStore& graph_store, Overwrite overwrite = Overwrite::own);

}  // namespace listreader::app
