#include "formats/value_files.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <unordered_map>

#include "io/csv.hpp"
#include "io/error.hpp"
#include "io/strings.hpp"
#include "text/folding.hpp"
#include "text/printable.hpp"

namespace listreader::formats {
namespace {

bool is_quoted(std::string_view cell) {
  return cell.size() > 1 && cell.front() == '"' && cell.back() == '"';
}

// A CSV whose first row names its columns.
class HeadedTable {
 public:
  HeadedTable(std::string_view text, std::string_view name)
      : name_(name), rows_(io::read_csv(text, name)) {
    if (rows_.empty()) throw io::Error("{} is empty; give a CSV with a row of headings", name);
    for (const io::CsvRow& row : rows()) {
      const auto filled =
          std::ranges::find_if_not(row.cells.rbegin(), row.cells.rend(), &std::string::empty);
      if (row.cells.rend() - filled <= std::ssize(rows_[0].cells)) continue;
      fail(
          row,
          "has more cells than there are headings; put a cell that has a comma in quotation marks");
    }
  }

  std::span<const io::CsvRow> rows() const { return std::span(rows_).subspan(1); }

  std::optional<std::size_t> find(std::string_view heading) const {
    const auto& headings = rows_[0].cells;
    const auto found = std::ranges::find(headings, text::fold_name(heading), text::fold_name);
    return found == headings.end() ? std::nullopt : std::optional(found - headings.begin());
  }

  std::size_t column(std::string_view heading) const {
    if (const auto found = find(heading)) return *found;
    throw io::Error("{}: its first row has no heading '{}'; add it", name_, heading);
  }

  std::string cell(const io::CsvRow& row, std::optional<std::size_t> column) const {
    if (!column || *column >= row.cells.size()) return {};
    const std::string& text = row.cells[*column];
    if (text.size() > standards::kMaxValueBytes) {
      fail(row, fmt::format("has a cell of over {} bytes; shorten it", standards::kMaxValueBytes));
    }
    if (text.find('\n') != std::string::npos) fail(row, "has a line break in a cell; take it out");
    return std::string(io::trim(text));
  }

  [[noreturn]] void fail(const io::CsvRow& row, std::string_view fault) const {
    throw io::Error("{}: row {} {}", name_, row.number, fault);
  }

 private:
  std::string_view name_;
  std::vector<io::CsvRow> rows_;
};

}  // namespace

std::vector<standards::Spelling> read_spellings(std::string_view text, std::string_view name) {
  std::vector<standards::Spelling> spellings;
  std::unordered_map<std::string_view, std::size_t> places;
  const std::string_view last = text.substr(0, text.find_last_not_of(" \n") + 1);
  const std::size_t before_figures = last.find_last_not_of(io::kDigits);
  if (text.find('\t') == std::string_view::npos && before_figures + 1 < last.size() &&
      last.find_last_of(",;") == before_figures && before_figures != std::string_view::npos) {
    throw io::Error("{}: its counts follow a comma or a semicolon; save it with tabs", name);
  }
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = io::take_until(text, '\n');
    if (io::trim(line).empty()) continue;
    std::string_view spelling = line.substr(0, line.find('\t'));
    std::string_view count = io::trim(line.substr(spelling.size()));
    count = io::trim(count.substr(0, count.find('\t')));
    if (is_quoted(count) && is_quoted(spelling)) {
      for (std::string_view* cell : {&count, &spelling}) *cell = cell->substr(1, cell->size() - 2);
    }
    double uses = 1;
    const auto [end, error] = std::from_chars(count.begin(), count.end(), uses);
    if (!count.empty() &&
        (error != std::errc() || end != count.end() || !(uses >= 0 && uses < 1e12))) {
      if (spellings.empty() && text::fold_name(count) == "count") continue;  // a heading
      throw io::Error("{}: line {} has {} for a count; write the spelling, a tab and a number",
                      name, number, text::in_quotes(count));
    }
    const auto [place, is_new] = places.try_emplace(spelling, spellings.size());
    if (is_new) spellings.push_back({std::string(spelling), 0});
    spellings[place->second].uses += std::max(uses, 1.0);
  }
  return spellings;
}

std::vector<standards::AuthorityName> read_authority_table(std::string_view text,
                                                           std::string_view name) {
  const HeadedTable table(text, name);
  const std::size_t names = table.column("name");
  const std::optional<std::size_t> iris = table.find("iri");
  std::vector<standards::AuthorityName> authority;
  for (const io::CsvRow& row : table.rows()) {
    authority.push_back({table.cell(row, names), table.cell(row, iris)});
    if (authority.back().name.empty()) table.fail(row, "has no name; add one, or delete the row");
  }
  return authority;
}

std::vector<MappingRow> read_mapping(std::string_view text, std::string_view name,
                                     std::optional<standards::Kind> kind) {
  const HeadedTable table(text, name);
  const std::optional<std::size_t> kinds = kind ? table.find("kind") : table.column("kind");
  const std::size_t spellings = table.column("spelling");
  const std::size_t standards = table.column("standard");
  const std::optional<std::size_t> iris = table.find("iri");
  std::vector<MappingRow> mapping;
  std::map<std::pair<standards::Kind, std::string>, std::string> seen;
  for (const io::CsvRow& row : table.rows()) {
    MappingRow read{kind.value_or(standards::Kind::street), table.cell(row, spellings),
                    table.cell(row, standards)};
    if (iris) read.iri = table.cell(row, iris);
    try {
      if (kinds) read.kind = standards::kind_named(table.cell(row, kinds));
    } catch (const io::UsageError& error) {
      throw error.within(fmt::format("{}: row {}", name, row.number));
    }
    if (read.spelling.empty()) table.fail(row, "has no spelling; add one, or delete the row");
    if (read.standard.empty()) read.standard = read.spelling;
    if (seen.try_emplace({read.kind, read.spelling}, read.standard).first->second !=
        read.standard) {
      table.fail(row, fmt::format("gives {} another standard form than an earlier row; keep one",
                                  text::in_quotes(read.spelling)));
    }
    if (read.kind == kind.value_or(read.kind)) mapping.push_back(std::move(read));
  }
  return mapping;
}

std::string write_mapping(const std::vector<MappingRow>& rows) {
  // Without the mark, a spreadsheet garbles the accents, and they would come back so.
  std::string csv = "\xEF\xBB\xBFkind,spelling,standard,iri,uses,confidence\n";
  for (const MappingRow& row : rows) {
    for (const std::string& cell :
         {std::string(name_of(row.kind)), row.spelling, row.standard, row.iri.value_or("")}) {
      io::put_cell(csv, cell);
    }
    csv += fmt::format("{},{:.2f}\n", row.uses, row.confidence);
  }
  return csv;
}

}  // namespace listreader::formats
