#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "store/connection.hpp"
#include "text/metadata.hpp"

namespace listreader::store {

struct PageRow {
  std::string page;
  std::string text;
  std::string image;
};

struct BookRows {
  std::string name;
  std::optional<std::string> series;  // none if the query has no such column
  text::Metadata metadata;
  std::vector<PageRow> pages;  // in the order of their column
};

struct BookFingerprint {
  std::string name;
  std::string fingerprint;
};

/// The user's own query for pages, with the columns book, page and text, and optionally series,
/// image, title, year, place, language, source and licence. It runs read-only.
class PageTable {
 public:
  PageTable(const std::string& address, std::string_view query);

  /// Hands over each book, or only the named one.
  void read(const std::optional<std::string>& book, const std::function<void(BookRows)>& take);

  /// Worked out by the server, so that no text is sent.
  std::vector<BookFingerprint> fingerprints();

 private:
  /// As SQL, if the query has a column of that name, in any case.
  std::optional<std::string> column(std::string_view name) const;

  Connection connection_;
  std::string rows_;  // the query, as a table named page_row
  std::vector<std::string> columns_;
};

}  // namespace listreader::store
