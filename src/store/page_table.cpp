#include "store/page_table.hpp"

#include <strings.h>
#include <utility>

#include "store/cursor.hpp"

namespace listreader::store {

PageTable::PageTable(const std::string& address, std::string_view query)
    : connection_(address),
      rows_(
          fmt::format("({}\n) page_row", query.substr(0, query.find_last_not_of("; \t\r\n") + 1))) {
  try {
    columns_ = Transaction(connection_, Access::read)
                   .query("SELECT * FROM " + rows_ + " LIMIT $1", 0)
                   .column_names();
  } catch (const Unreachable&) {
    throw;
  } catch (const io::Error& error) {
    throw io::Error("--sql: {}; give one SELECT with the columns book, page and text",
                    error.what());
  }
  for (const char* required : {"book", "page", "text"}) {
    if (column(required)) continue;
    throw io::Error("--sql: the query has no column '{0}'; name one so, as in SELECT ... AS {0}",
                    required);
  }
}

std::optional<std::string> PageTable::column(std::string_view name) const {
  for (const std::string& given : columns_) {
    if (::strcasecmp(given.c_str(), std::string(name).c_str()) == 0) {
      return fmt::format("page_row.\"{}\"", given);
    }
  }
  return std::nullopt;
}

void PageTable::read(const std::optional<std::string>& book,
                     const std::function<void(BookRows)>& take) {
  const std::string book_column = column("book").value_or("");
  const std::string page_column = column("page").value_or("");
  std::string sql = fmt::format(
      "SELECT {0}::text, {1}::text, CASE pg_typeof({2}) WHEN 'bytea'::regtype "
      "THEN convert_from({2}::text::bytea, 'UTF8') ELSE {2}::text END",
      book_column, page_column, column("text").value_or(""));
  for (const char* name :
       {"image", "series", "title", "year", "place", "language", "source", "licence"}) {
    sql += ", " + column(name).value_or("NULL") + "::text";
  }
  sql += fmt::format(" FROM {0} WHERE $1::text IS NULL OR {1}::text = $1 ORDER BY {1}, {2}", rows_,
                     book_column, page_column);
  Transaction transaction(connection_, Access::read);
  Cursor cursor(transaction, sql, book);

  BookRows current;
  std::string name;
  std::string series;
  PageRow row;
  text::Metadata about;
  while (cursor.read_next(name, row.page, row.text, row.image, series, about.title, about.year,
                          about.place, about.language, about.source, about.licence)) {
    if (name != current.name && !current.pages.empty()) take(std::exchange(current, {}));
    if (current.pages.empty()) {
      current.name = name;
      if (column("series")) current.series = series;
    } else if (series != current.series.value_or("")) {
      throw io::Error("--sql: the book '{}' is in two series; give each book a name of its own",
                      name);
    }
    if (about.year == 0) about.year.reset();  // not a number, as in "s.d."
    current.metadata.update(about);
    current.pages.push_back(std::exchange(row, {}));
  }
  if (!current.pages.empty()) take(std::move(current));
}

std::vector<BookFingerprint> PageTable::fingerprints() {
  // A sum does not depend on the order of the rows, so nothing is sorted.
  return Transaction(connection_, Access::read)
      .query("SELECT " + column("book").value_or("") +
                 "::text, sum(hashtextextended(page_row::text, $1)) FROM " + rows_ +
                 " GROUP BY 1 ORDER BY 1",
             0)
      .collect<BookFingerprint>(
          [](BookFingerprint& book, auto read_row) { read_row(book.name, book.fingerprint); });
}

}  // namespace listreader::store
