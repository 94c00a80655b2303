#include "store/publications.hpp"

namespace listreader::store {

std::vector<Publication> load_publications(Transaction& transaction,
                                           const std::optional<std::string>& book) {
  return transaction
      .query(
          "SELECT book, destination, graph, digest, triples, records, form FROM publications "
          "WHERE $1::text IS NULL OR book = $1 ORDER BY book COLLATE \"C\", destination",
          book)
      .collect<Publication>([](Publication& sent, auto read) {
        read(sent.book, sent.destination, sent.graph, sent.digest, sent.triples, sent.records,
             sent.form);
      });
}

void save_publication(Transaction& transaction, const Publication& publication) {
  delete_publication(transaction, publication);
  transaction.query(
      "INSERT INTO publications (book, destination, graph, digest, triples, records, form) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7)",
      publication.book, publication.destination, or_null(publication.graph),
      or_null(publication.digest), publication.triples, publication.records,
      or_null(publication.form));
}

void delete_publication(Transaction& transaction, const Publication& publication) {
  transaction.query("DELETE FROM publications WHERE book = $1 AND destination = $2",
                    publication.book, publication.destination);
}

std::map<std::string, std::string> load_shared_graphs(Transaction& transaction,
                                                      const std::string& destination) {
  return transaction
      .query("SELECT graph, digest FROM shared_graphs WHERE destination = $1", destination)
      .as_map();
}

void save_shared_graph(Transaction& transaction, const std::string& destination,
                       const std::string& graph, const std::string& digest) {
  transaction.query(
      "INSERT INTO shared_graphs VALUES ($1, $2, $3) "
      "ON CONFLICT (destination, graph) DO UPDATE SET digest = $3",
      destination, graph, or_null(digest));
}

void delete_shared_graph(Transaction& transaction, const std::string& destination,
                         const std::string& graph) {
  transaction.query("DELETE FROM shared_graphs WHERE destination = $1 AND graph = $2", destination,
                    graph);
}

}  // namespace listreader::store
