#include "store/books.hpp"

namespace listreader::store {
namespace {

template <typename... Parameters>
std::vector<Book> select_books(Transaction& transaction, const std::string& clauses,
                               const Parameters&... parameters) {
  const Rows rows = transaction.query(
      "SELECT b.name, series, title, year, place, language, source, licence, method, "
      "conflate_lower_case, page_count, text_digest, content_digest, edition, b.revision, "
      "s.revision "
      "FROM books b LEFT JOIN series s ON s.name = b.series " +
          clauses,
      parameters...);
  return rows.collect<Book>([](Book& book, auto read) {
    text::Metadata& about = book.metadata;
    read(book.name, book.series, about.title, about.year, about.place, about.language, about.source,
         about.licence, book.method, book.conflate_lower_case, book.page_count, book.text_digest,
         book.content_digest, book.edition, book.revision.book, book.revision.series);
  });
}

}  // namespace

std::vector<Book> list_books(Transaction& transaction) {
  return select_books(transaction, "ORDER BY series NULLS FIRST, b.name");
}

std::optional<Book> find_book(Transaction& transaction, const std::string& name) {
  auto books = select_books(transaction, "WHERE b.name = $1", name);
  if (books.empty()) return std::nullopt;
  return std::move(books.front());
}

Book get_book(Transaction& transaction, const std::string& name) {
  if (auto book = find_book(transaction, name)) return *std::move(book);
  throw io::NotFound(io::Remedy::choose_book, "there is no book named '{}'", name);
}

Book lock_book(Transaction& transaction, const std::string& name) {
  transaction.query("SELECT FROM books WHERE name = $1 FOR NO KEY UPDATE", name);
  return get_book(transaction, name);
}

std::optional<Book> lock_name(Transaction& transaction, const std::string& name) {
  // Of two who add one name, the second waits here for the first.
  const Rows added = transaction.query(
      "INSERT INTO books (name, page_count, text_digest, content_digest, revision) VALUES ($1, 0, "
      "'', '', 0) "
      "ON CONFLICT DO NOTHING",
      name);
  if (added.affected() == 1) return std::nullopt;
  return lock_book(transaction, name);
}

void save_book(Transaction& transaction, const Book& book) {
  if (!book.series.empty()) {
    transaction.query("INSERT INTO series (name) VALUES ($1) ON CONFLICT DO NOTHING", book.series);
  }
  const text::Metadata& about = book.metadata;
  transaction.query(
      "UPDATE books SET (series, title, year, place, language, source, licence, method, "
      "conflate_lower_case, page_count, text_digest, content_digest, edition, revision) = "
      "($2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, revision + 1) WHERE name = $1",
      book.name, or_null(book.series), or_null(about.title), about.year, or_null(about.place),
      or_null(about.language), or_null(about.source), or_null(about.licence), book.method,
      book.conflate_lower_case, book.page_count, book.text_digest, book.content_digest,
      book.edition);
}

void delete_book(Transaction& transaction, const Book& book) {
  transaction.query("DELETE FROM mentions WHERE book = $1", book.name);
  transaction.query("DELETE FROM doubtful_links WHERE $1 IN (book, later_book)", book.name);
  transaction.query("DELETE FROM books WHERE name = $1", book.name);
}

void touch_shared_work(Transaction& transaction, const Book& book) {
  transaction.query("UPDATE books SET revision = revision + 1 WHERE name = $1", book.name);
  transaction.query("UPDATE series SET revision = revision + 1 WHERE name = $1", book.series);
}

std::string get_setting(Transaction& transaction, const std::string& name) {
  return transaction.query("SELECT value FROM settings WHERE name = $1", name)
      .scalar<std::string>();
}

void set_setting(Transaction& transaction, const std::string& name, const std::string& value) {
  transaction.query(
      "INSERT INTO settings VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2", name,
      value);
}

}  // namespace listreader::store
