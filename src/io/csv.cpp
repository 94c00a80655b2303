#include "io/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <memory>

#include "io/error.hpp"

namespace listreader::io {
namespace {

bool is_written_as_space(unsigned char byte) { return byte <= ' '; }

bool would_be_formula(std::string_view cell) {
  while (!cell.empty() && is_written_as_space(cell.front())) cell.remove_prefix(1);
  if (cell.empty() || std::isalnum(static_cast<unsigned char>(cell[0])) != 0) return false;
  return std::ranges::any_of(std::array{"=", "+", "-", "@", "＝", "＋", "－", "＠"},
                             [&](const char* sign) { return cell.starts_with(sign); });
}

struct Reading {
  std::vector<CsvRow> rows;
  CsvRow row{1};
};

void take_cell(void* bytes, std::size_t size, void* reading) {
  std::string_view cell(static_cast<const char*>(bytes), size);
  if (cell.starts_with('\'') && would_be_formula(cell.substr(1))) cell.remove_prefix(1);
  static_cast<Reading*>(reading)->row.cells.emplace_back(cell);
}

void end_row(int /*terminator*/, void* state) {
  auto& [rows, row] = *static_cast<Reading*>(state);
  const std::size_t next = row.number + 1;
  if (!std::ranges::all_of(row.cells, &std::string::empty)) rows.push_back(std::move(row));
  row = {next};
}

}  // namespace

std::vector<CsvRow> read_csv(std::string_view text, std::string_view name) {
  const std::size_t start = std::min(text.find_first_not_of(" \n"), text.size());
  const std::string_view first = text.substr(start, text.find('\n', start) - start);
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  constexpr std::array delimiters{',', ';', '\t'};
  csv_set_delim(&parser, *std::ranges::max_element(delimiters, {}, [&](char delimiter) {
    return std::ranges::count(first, delimiter);
  }));
  Reading reading;
  if (csv_parse(&parser, text.data(), text.size(), take_cell, end_row, &reading) != text.size() ||
      csv_fini(&parser, take_cell, end_row, &reading) != 0) {
    throw Error(
        "{}: row {} has a quotation mark out of place; put the whole cell in quotation marks, and "
        "double those within it",
        name, reading.row.number);
  }
  return std::move(reading.rows);
}

void put_cell(std::string& out, std::string_view cell) {
  // Some spreadsheets split at semicolons too.
  const bool needs_quotes = std::ranges::any_of(
      cell, [](char byte) { return byte == ',' || byte == '"' || byte == ';'; });
  if (needs_quotes) out += '"';
  if (would_be_formula(cell)) out += '\'';
  for (const char byte : cell) {
    if (byte == '"') out += '"';
    out += is_written_as_space(byte) ? ' ' : byte;
  }
  out += needs_quotes ? "\"," : ",";
}

}  // namespace listreader::io
