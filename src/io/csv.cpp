#include "io/csv.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace listreader::io {
namespace {

bool is_written_as_space(unsigned char byte) { return byte <= ' '; }

bool would_be_formula(std::string_view cell) {
  while (!cell.empty() && is_written_as_space(cell.front())) cell.remove_prefix(1);
  if (cell.empty() || std::isalnum(static_cast<unsigned char>(cell[0])) != 0) return false;
  return std::ranges::any_of(std::array{"=", "+", "-", "@", "＝", "＋", "－", "＠"},
                             [&](const char* sign) { return cell.starts_with(sign); });
}

}  // namespace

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
