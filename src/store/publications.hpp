// What was sent where. A row's digest is emptied before sending and set after, so that a sender
// who dies in between leaves work that is known to be unfinished.
#pragma once

#include <cstdint>
#include <map>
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
};

/// Of one book, or of all; by book.
std::vector<Publication> load_publications(Transaction& transaction,
                                           const std::optional<std::string>& book);
void save_publication(Transaction& transaction, const Publication& publication);
void delete_publication(Transaction& transaction, const Publication& publication);

/// The digest of each graph that describes the books in a store.
std::map<std::string, std::string> load_shared_graphs(Transaction& transaction,
                                                      const std::string& destination);
void save_shared_graph(Transaction& transaction, const std::string& destination,
                       const std::string& graph, const std::string& digest);
void delete_shared_graph(Transaction& transaction, const std::string& destination,
                         const std::string& graph);

}  // namespace listreader::store
