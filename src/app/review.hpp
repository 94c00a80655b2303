// Looking at the records of a book's latest run, and at the pages that they stand on.
#pragma once

#include <string>
#include <vector>

#include "app/open_book.hpp"
#include "entries/entry.hpp"
#include "entries/search.hpp"

namespace listreader::app {

struct FoundRecords {
  std::vector<entries::Entry> records;  // in the order asked for
  int total = 0;                        // before the offset and the limit
};

/// None if the book has no run.
FoundRecords find_records(Library& library, const std::string& book,
                          const entries::RecordSearch& search);

/// The places that the user has said are no records, as entries without fields. Of the search,
/// only the words, the offset and the limit count.
FoundRecords find_non_records(const OpenBook& book, const entries::RecordSearch& search);

/// The records of the latest run that overlap any of the spans, in the order of the book.
std::vector<entries::Entry> records_at(Library& library, const std::string& book,
                                       const std::vector<text::Span>& spans);

/// The value that a field with this text would have, with split words joined as the book has them.
std::string value_of(const OpenBook& book, std::string_view printed);

/// Those that lie wholly in the range; none if the run is of another text.
std::vector<entries::Entry> records_within(const OpenBook& book, text::Range range);

/// The pages from `first` to `last`, with their boxes and scans.
std::vector<text::Page> pages_with_boxes(const OpenBook& book, int first, int last);

}  // namespace listreader::app
