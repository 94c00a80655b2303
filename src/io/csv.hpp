#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace listreader::io {

/// Appends a CSV cell on one line, with the comma after it. What a spreadsheet would take for a
/// formula gets an apostrophe before it.
void put_cell(std::string& out, std::string_view cell);

struct CsvRow {
  std::size_t number = 0;  // from 1, as a spreadsheet counts them
  std::vector<std::string> cells;
};

/// The rows that are not blank, without the apostrophes of put_cell(). Cells are parted by
/// whichever of comma, semicolon and tab the first line has most. Errors give `name` and the row.
std::vector<CsvRow> read_csv(std::string_view text, std::string_view name);

}  // namespace listreader::io
