#include "app/outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "app/books/book_row.hpp"
#include "app/outline/section_outline.hpp"
#include "app/runs/extraction.hpp"
#include "io/phrases.hpp"
#include "store/records.hpp"

namespace listreader::app {
namespace {

// None if the latest run is of another text.
std::vector<entries::Entry> latest_entries(const OpenBook& book) {
  store::Transaction transaction(database_of(book), store::Access::read);
  const std::optional<store::Run> run = store::latest_run_of_text(transaction, book.row());
  std::vector<entries::Entry> entries;
  if (!run) return entries;
  entries.reserve(run->records);
  store::read_entries(transaction, run->id,
                      [&](entries::Entry& entry) { entries.push_back(std::move(entry)); });
  return entries;
}

Outline outline_of(const OpenBook& book, std::span<const entries::Entry> entries) {
  Outline outline;
  const KindsByLabel expected = kinds_that_govern_most(entries);
  auto first = entries.begin();
  for (SectionSummary& summary : list_sections(book)) {
    const text::Position end = book.document().position(summary.section.range.end);
    const auto last = std::find_if(first, entries.end(), [&](const entries::Entry& entry) {
      return text::Position{entry.fields[0].page, entry.fields[0].start} >= end;
    });
    outline.push_back({std::move(summary)});
    outline_section(outline.back(), {first, last}, {entries.begin(), first}, expected);
    first = last;
  }
  mark_large_headings(outline);
  return outline;
}

using CarriedValues = std::map<std::string_view, std::string_view>;  // by label

std::unordered_map<std::string_view, CarriedValues> carried_by_key(
    std::span<const entries::Entry> entries) {
  std::unordered_map<std::string_view, CarriedValues> rows;
  for (const entries::Entry& entry : entries) {
    if (entry.heading) continue;
    CarriedValues& values = rows[entry.key];
    for (const entries::EntryField& field : entry.inherited) values[field.label] = field.value;
  }
  return rows;
}

RowChanges compare_rows(std::span<const entries::Entry> before,
                        std::span<const entries::Entry> after) {
  RowChanges changes;
  auto old_rows = carried_by_key(before);
  for (const auto& [key, values] : carried_by_key(after)) {
    const auto old_row = old_rows.extract(key);
    if (!old_row) {
      ++changes.added_rows;
      continue;
    }
    std::size_t kept = 0;
    bool is_changed = false;
    for (const auto& [label, old_value] : old_row.mapped()) {
      const auto value = values.find(label);
      if (value == values.end()) continue;
      ++kept;
      is_changed |= value->second != old_value;
    }
    changes.gained += kept < values.size() ? 1 : 0;
    changes.lost += kept < old_row.mapped().size() ? 1 : 0;
    changes.changed += is_changed ? 1 : 0;
  }
  changes.removed_rows = static_cast<int>(old_rows.size());
  return changes;
}

}  // namespace

std::string Heading::key() const { return entries::default_key(words.start); }

Outline read_outline(OpenBook& book) {
  current_run(book.library(), book.name());
  book.refresh();
  return outline_of(book, latest_entries(book));
}

UpdatedOutline update_outline(Library& library, const std::string& name, InterimRuns& runs) {
  OpenBook book(library, name);
  const std::optional<store::Run> last = store::read(database_of(book), store::latest_run, name);
  const std::vector<entries::Entry> before = latest_entries(book);
  if (const auto id = runs.current(library, name).id; last && last->id == id) {
    return {outline_of(book, before)};
  }
  book.refresh();
  const std::vector<entries::Entry> after = latest_entries(book);
  return {outline_of(book, after), compare_rows(before, after)};
}

std::string describe(const RowChanges& changes) {
  std::vector<std::string> parts;
  const auto add = [&](int rows, std::string_view what) {
    if (rows > 0) parts.push_back(fmt::format("{} {}", io::counted(rows, "row"), what));
  };
  add(changes.gained, "gained a value");
  add(changes.lost, "lost a value");
  add(changes.changed, "changed a value");
  add(changes.added_rows, "came");
  add(changes.removed_rows, "went");
  return parts.empty() ? "no row's carried values changed" : fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace listreader::app
