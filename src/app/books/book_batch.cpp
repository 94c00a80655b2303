#include "app/books/book_batch.hpp"

#include "app/books.hpp"
#include "app/books/store_book.hpp"
#include "app/library/session.hpp"
#include "io/error.hpp"

namespace listreader::app {

BookBatch::BookBatch(Library& library) : transaction_(database_of(library), store::Access::write) {}

const Ingested& BookBatch::add(ingest::Book book, const IngestOptions& options) {
  if (!names_.insert(checked_name(book.name)).second) {
    throw io::Error(io::Remedy::name_book, "two books would be named '{}'", book.name);
  }
  results_.push_back(store_book(transaction_, std::move(book), options));
  progress_.advance();
  return results_.back();
}

std::vector<Ingested> BookBatch::commit() {
  transaction_.commit();
  return std::move(results_);
}

}  // namespace listreader::app
