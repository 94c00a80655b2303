#include "store/publications.hpp"

namespace listreader::store {

namespace {

template <typename... Parameters>
std::vector<Publication> select_publications(Transaction& transaction, const std::string& condition,
                                             const Parameters&... parameters) {
  const Rows rows = transaction.query(
      "SELECT book, destination, graph, digest, triples, records, form, marks FROM publications "
      "WHERE " +
          condition + " ORDER BY book COLLATE \"C\", destination",
      parameters...);
  return rows.collect<Publication>([](Publication& sent, auto read) {
    read(sent.book, sent.destination, sent.graph, sent.digest, sent.triples, sent.records,
         sent.form, sent.marks);
  });
}

}  // namespace

std::vector<Publication> load_publications(Transaction& transaction,
                                           const std::optional<std::string>& book) {
  return select_publications(transaction, "$1::text IS NULL OR book = $1", book);
}

std::vector<Publication> load_abandoned_publications(Transaction& transaction) {
  return select_publications(transaction,
                             "is_synced AND NOT EXISTS (SELECT FROM books WHERE name = book)");
}

void save_publication(Transaction& transaction, const Publication& publication) {
  transaction.query(
      "INSERT INTO publications (book, destination, graph, digest, triples, records, form, marks, "
      "is_synced) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, EXISTS (SELECT FROM sources WHERE book = $1)) "
      "ON CONFLICT (book, destination) DO UPDATE SET "
      "(graph, digest, triples, records, form, marks, published_at) = "
      "($3, $4, $5, $6, $7, $8, now())",
      publication.book, publication.destination, or_null(publication.graph),
      or_null(publication.digest), publication.triples, publication.records,
      or_null(publication.form), or_null(publication.marks));
}

void delete_publication(Transaction& transaction, const Publication& publication) {
  transaction.query("DELETE FROM publications WHERE book = $1 AND destination = $2",
                    publication.book, publication.destination);
}

void forget_marks(Transaction& transaction) {
  transaction.run_script(
      "UPDATE publications SET marks = NULL WHERE graph IS NOT NULL; "
      "UPDATE shared_graphs SET marks = NULL; UPDATE series_publications SET marks = NULL");
}

std::vector<SeriesPublication> load_series_publications(Transaction& transaction,
                                                        const std::optional<std::string>& series) {
  return transaction
      .query(
          "SELECT series, part, destination, graph, inputs, digest, marks, triples "
          "FROM series_publications WHERE $1::text IS NULL OR series = $1",
          series)
      .collect<SeriesPublication>([](SeriesPublication& sent, auto read) {
        read(sent.series, sent.part, sent.destination, sent.graph, sent.inputs, sent.digest,
             sent.marks, sent.triples);
      });
}

void save_series_publication(Transaction& transaction, const SeriesPublication& sent) {
  delete_series_publication(transaction, sent);
  transaction.query("INSERT INTO series_publications VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
                    sent.series, sent.part, sent.destination, sent.graph, or_null(sent.inputs),
                    or_null(sent.digest), or_null(sent.marks), sent.triples);
}

void delete_series_publication(Transaction& transaction, const SeriesPublication& sent) {
  transaction.query(
      "DELETE FROM series_publications WHERE (series, part, destination) = ($1, $2, $3)",
      sent.series, sent.part, sent.destination);
}

std::vector<SharedGraph> load_shared_graphs(Transaction& transaction) {
  return transaction.query("SELECT destination, graph, digest, marks FROM shared_graphs")
      .collect<SharedGraph>([](SharedGraph& shared, auto read) {
        read(shared.destination, shared.graph, shared.digest, shared.marks);
      });
}

void save_shared_graph(Transaction& transaction, const SharedGraph& shared) {
  transaction.query(
      "INSERT INTO shared_graphs VALUES ($1, $2, $3, $4) "
      "ON CONFLICT (destination, graph) DO UPDATE SET digest = $3, marks = $4",
      shared.destination, shared.graph, or_null(shared.digest), or_null(shared.marks));
}

void delete_shared_graph(Transaction& transaction, const std::string& destination,
                         const std::string& graph) {
  transaction.query("DELETE FROM shared_graphs WHERE destination = $1 AND graph = $2", destination,
                    graph);
}

}  // namespace listreader::store
