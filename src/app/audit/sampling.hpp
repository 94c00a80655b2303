// Drawing places from the text of a book's lists.
//
// Drawing a character would favour long entries. So the text is cut into places, each a row or
// about a row's length of text that is in none, and each place gets a lot: a random number that
// depends on where it starts alone. Taking them by their lots is simple random sampling, and it
// goes on where it left off when the rows change.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "text/document.hpp"
#include "text/record.hpp"

namespace listreader::app {

/// Lots are below this, so that JSON holds them exactly.
inline constexpr std::int64_t kLots = std::int64_t{1} << 53;

struct Place {
  std::int64_t lot = 0;
  text::Range range;
};

/// The rows, and the text between them on the pages that have any or are next to one, apart from
/// prose and excluded sections. Rows are in order; the result is not.
std::vector<Place> places_to_audit(const text::Document& document,
                                   std::span<const text::Section> sections,
                                   std::span<const text::Range> rows);

}  // namespace listreader::app
