// Finding a name in the whole library, however it is spelt.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/library.hpp"
#include "entries/entry.hpp"

namespace listreader::app {

struct NameSearch {
  std::string words;  // a record must have them all
  std::optional<std::string> series;
  int limit = 100;
};

struct Hit {
  std::string book;
  std::optional<int> year;
  entries::Entry entry;
  std::string person;  // the record's own, once its series is linked
  bool is_variant = false;
  std::string json;  // its line in the export of its series
};

struct Hits {
  std::vector<Hit> hits;  // exact ones first, and then by year
  bool has_more = false;
  int books_without_records = 0;
};

/// Looks in each book's latest run, and extracts nothing.
Hits search_library(Library& library, const NameSearch& search);

}  // namespace listreader::app
