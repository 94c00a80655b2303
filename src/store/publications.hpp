// What was sent where. A row's digest is emptied before sending and set after, so that a sender
// who dies in between leaves work that is known to be unfinished. A row outlasts its book.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "store/connection.hpp"

namespace listreader::store {

struct Publication {
  std::string book;
  std::string destination;  // a file's path, or a graph store's address
  std::string graph;        // empty for a file
  std::string digest;
  std::int64_t triples = 0;
  int records = 0;
  std::string form;  // YAML; empty for a file
  /// What the versions that were sent are known by, the latest last; empty if that is not known.
  std::vector<std::string> marks;
};

/// Of one book, or of all; by book.
std::vector<Publication> load_publications(Transaction& transaction,
                                           const std::optional<std::string>& book);
void save_publication(Transaction& transaction, const Publication& publication);
void delete_publication(Transaction& transaction, const Publication& publication);

/// What is left at any destination of books that sync had, and that are no longer stored.
std::vector<Publication> load_abandoned_publications(Transaction& transaction);

/// For when the stores may hold later versions than the rows know of.
void forget_marks(Transaction& transaction);

/// A series' standard values or its people, in a store or a folder.
struct SeriesPublication {
  std::string series;
  std::string part;  // values or people
  std::string destination;
  std::string graph;
  std::string inputs;  // empty while it is being sent
  std::string digest;
  std::vector<std::string> marks;
  std::int64_t triples = 0;
};

/// Of one series, or of all.
std::vector<SeriesPublication> load_series_publications(Transaction& transaction,
                                                        const std::optional<std::string>& series);
void save_series_publication(Transaction& transaction, const SeriesPublication& sent);
void delete_series_publication(Transaction& transaction, const SeriesPublication& sent);

/// A graph that describes the books in a store.
struct SharedGraph {
  std::string destination;
  std::string graph;
  std::string digest;
  std::vector<std::string> marks;
};

/// Of every store.
std::vector<SharedGraph> load_shared_graphs(Transaction& transaction);
void save_shared_graph(Transaction& transaction, const SharedGraph& shared);
void delete_shared_graph(Transaction& transaction, const std::string& destination,
                         const std::string& graph);

}  // namespace listreader::store
