#include <algorithm>

#include "app/books.hpp"
#include "app/books/book_batch.hpp"
#include "app/books/store_book.hpp"
#include "app/books/table_books.hpp"
#include "app/ingestion.hpp"
#include "app/labelling/stored_forms.hpp"
#include "app/library/session.hpp"
#include "io/phrases.hpp"
#include "store/pages.hpp"

namespace listreader::app {
namespace {

ingest::Book read_as_one_book(const std::vector<std::filesystem::path>& paths,
                              const IngestOptions& options) {
  ingest::Book whole{.name = options.name};
  for (const auto& path : paths) {
    ingest::Book part = ingest::read_book(path, options.reading);
    for (text::Page& page : part.pages) whole.add_page(std::move(page));
    std::ranges::move(part.notes, std::back_inserter(whole.notes));
    whole.metadata.update(part.metadata);
  }
  return whole;
}

}  // namespace

std::string describe(const Ingested& ingested) {
  const int placed = ingested.answers.placed;
  const int unplaced = ingested.answers.unplaced;
  switch (ingested.change) {
    case Ingested::Change::added:
      return fmt::format("stored {}", io::counted(ingested.pages, "page"));
    case Ingested::Change::details:
      return "its text is unchanged; updated its details";
    case Ingested::Change::none:
      return "unchanged";
    case Ingested::Change::text:
      break;
  }
  std::string sentence =
      fmt::format("replaced its text with {}", io::counted(ingested.pages, "page"));
  if (placed + unplaced > 0) {
    sentence += fmt::format("; found {} again", io::counted(placed, "answer"));
  }
  if (unplaced > 0) {
    sentence += fmt::format(", and kept {} that could not be placed", unplaced);
  }
  return sentence;
}

ingest::Book read_one_book(const std::filesystem::path& path, const IngestOptions& options) {
  if (!options.name.empty()) return read_as_one_book({path}, options);
  ingest::Book only;
  ingest::read_books(path, options.reading, [&](ingest::Book book) {
    if (!only.pages.empty()) {
      throw io::Error(io::Remedy::join_books, "{} holds several books", path.string());
    }
    only = std::move(book);
  });
  return only;
}

std::vector<Ingested> ingest_paths(Library& library,
                                   const std::vector<std::filesystem::path>& paths,
                                   const IngestOptions& options) {
  BookBatch batch(library);
  if (!options.name.empty()) {
    batch.add(read_as_one_book(paths, options), options);
    return batch.commit();
  }
  for (const auto& path : paths) {
    ingest::read_books(path, options.reading,
                       [&](ingest::Book book) { batch.add(std::move(book), options); });
  }
  return batch.commit();
}

std::vector<Ingested> ingest_query(Library& library, const std::string& address,
                                   const std::string& query, const IngestOptions& options) {
  store::PageTable table(address, query);
  BookBatch batch(library);
  table.read(std::nullopt, [&](store::BookRows rows) {
    IngestOptions for_book = options;
    if (!for_book.series) for_book.series = rows.series;
    if (options.name.empty()) for_book.name = rows.name;
    rows.name = for_book.name;
    batch.add(book_from_rows(std::move(rows)), for_book);
  });
  std::vector<Ingested> results = batch.commit();
  if (results.empty()) throw io::Error("--sql: the query gives no rows; check its conditions");
  return results;
}

AnsweredBook ingest_for_answers(Library& library, ingest::Book book, const IngestOptions& options,
                                std::string_view answers, std::string_view answers_name) {
  return store::write(database_of(library), [&](store::Transaction& transaction) {
    Ingested ingested = store_book(transaction, std::move(book), options);
    const form::Form form = current_form(transaction, store::get_book(transaction, ingested.name));
    // They may have gained page breaks.
    const text::Document document(
        store::load_pages(transaction, ingested.name, store::PageDetail::text));
    return AnsweredBook{std::move(ingested),
                        formats::read_answers(answers, answers_name, document, form)};
  });
}

}  // namespace listreader::app
