#include "store/words.hpp"

namespace listreader::store {

void replace_words(Transaction& transaction, const std::string& book, std::int64_t run,
                   std::span<const Word> words) {
  transaction.query(
      "DELETE FROM words WHERE run = (SELECT max(id) FROM runs WHERE book = $1 AND id < $2)", book,
      run);
  Copy copy(transaction, "words", "run, use, word, records");
  for (const auto& [word, use, records] : words) {
    copy.row(run, std::string(1, static_cast<char>(use)), word, records);
  }
  copy.finish();
}

std::vector<WordHit> search_words(Transaction& transaction, const std::string& query,
                                  const std::optional<std::string>& series, int limit) {
  return transaction
      .query(
          "SELECT run, record, book, (SELECT series FROM books WHERE name = book), year, "
          "(SELECT printed_number FROM pages WHERE (book, page) = (hit.book, hit.page)), distance "
          "FROM search($1, $2, $3) WITH ORDINALITY hit ORDER BY ordinality",
          query, series, limit)
      .collect<WordHit>([](WordHit& hit, auto read) {
        read(hit.id.run, hit.id.record, hit.book, hit.series, hit.year, hit.printed_page,
             hit.distance);
      });
}

int count_books_without_records(Transaction& transaction,
                                const std::optional<std::string>& series) {
  return transaction
      .query(
          "SELECT count(*) FROM books WHERE ($1::text IS NULL OR series = $1) AND coalesce("
          "(SELECT records FROM runs WHERE book = name ORDER BY id DESC LIMIT 1), 0) = 0",
          series)
      .scalar<int>();
}

}  // namespace listreader::store
