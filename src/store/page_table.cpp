#include "store/page_table.hpp"

#include <algorithm>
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
    if (has_column(required)) continue;
    throw io::Error("--sql: the query has no column '{0}'; name one so, as in SELECT ... AS {0}",
                    required);
  }
}

bool PageTable::has_column(std::string_view name) const {
  return std::ranges::find(columns_, name) != columns_.end();
}

std::string PageTable::optional_column(std::string_view name) const {
  return has_column(name) ? fmt::format("page_row.{}::text", name) : "NULL";
}

void PageTable::read(const std::optional<std::string>& book,
                     const std::function<void(BookRows)>& take) {
  std::string sql = "SELECT page_row.book::text, page_row.page::text, page_row.text::text";
  for (const char* name :
       {"image", "series", "title", "year", "place", "language", "source", "licence"}) {
    sql += ", " + optional_column(name);
  }
  sql += " FROM " + rows_ +
         " WHERE $1::text IS NULL OR page_row.book::text = $1 "
         "ORDER BY page_row.book, page_row.page";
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
      if (has_column("series")) current.series = series;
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
      .query("SELECT page_row.book::text, sum(hashtextextended(page_row::text, $1)) FROM " + rows_ +
                 " GROUP BY 1 ORDER BY 1",
             0)
      .collect<BookFingerprint>(
          [](BookFingerprint& book, auto read_row) { read_row(book.name, book.fingerprint); });
}

}  // namespace listreader::store
