// An estimate cannot see what no answer has shown. The text can: a list looks like one before it is
// labelled, and where its order starts again there is a heading.
#include "app/labelling/unanswered.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "form/label.hpp"
#include "form/schema.hpp"
#include "outline/order.hpp"
#include "text/characters.hpp"

namespace listreader::app {
namespace {

using entries::Assembler;
/// Some of the assembler's, by their numbers.
using Entries = std::ranges::iota_view<std::size_t, std::size_t>;

constexpr int kFewestInList = 10;
constexpr double kListedShareOfText = 0.3;
constexpr double kListedShareOfLines = 0.7;  // that open with a capital or a number
constexpr std::size_t kFewestRestarts = 5;
constexpr double kUnexplainedShareOfRestarts = 0.1;

bool is_set_as_list(std::u32string_view characters) {
  int lines = 0;
  int openings = 0;
  for (std::size_t at = 1; at < characters.size(); ++at) {
    if (!text::is_line_end(characters[at - 1]) || text::is_blank(characters[at])) continue;
    ++lines;
    openings += text::is_upper(characters[at]) || text::is_digit(characters[at]) ? 1 : 0;
  }
  return openings >= 3 * kFewestInList && openings >= kListedShareOfLines * lines;
}

bool is_unanswered_list(const OpenBook& book, text::Range section, const Assembler& assembler,
                        Entries entries) {
  double listed = 0;
  for (const std::size_t at : entries) {
    const Assembler::Brief entry = assembler.brief(at);
    if (entry.heading) continue;
    if (!entry.unchecked_section) return false;
    listed += entry.record->range.size();
  }
  if (entries.size() >= kFewestInList && listed >= kListedShareOfText * section.size()) {
    return true;
  }
  const auto is_here = [&](const text::Answer& each) {
    return section.overlaps(each.record.range);
  };
  return std::ranges::none_of(book.answers(), is_here) &&
         is_set_as_list(book.document().characters(section));
}

struct Restarts {
  std::size_t count = 0;
  std::vector<std::size_t> unexplained;  // by any heading above them
};

void add_restarts(const text::Document& document, const form::Schema& schema,
                  const Assembler& assembler, Entries entries, Restarts& restarts) {
  std::vector<std::size_t> rows;
  std::vector<const text::Record*> records;
  for (const std::size_t at : entries) {
    const Assembler::Brief entry = assembler.brief(at);
    if (entry.heading) continue;
    rows.push_back(at);
    records.push_back(entry.record);
  }
  const std::vector<outline::Step> steps = outline::find_steps(document, schema, records);
  for (std::size_t at = 1; at < steps.size(); ++at) {
    if (steps[at] != outline::Step::restart) continue;
    ++restarts.count;
    if (rows[at] == rows[at - 1] + 1) restarts.unexplained.push_back(rows[at]);
  }
}

bool has_value_of(const entries::Entry& entry, const form::Slot& heading) {
  const auto is_filled = [&](const entries::EntryField& field) {
    return std::ranges::count(heading.fills, form::without_subscripts(field.label),
                              &form::Slot::path) > 0;
  };
  return std::ranges::any_of(entry.fields, is_filled) ||
         std::ranges::any_of(entry.inherited, is_filled);
}

// Those of which none is known, and whose values are lacking where the order starts again.
std::vector<std::string> unseen_kinds(const form::Schema& schema, const Assembler& assembler,
                                      const Restarts& restarts) {
  const auto& unexplained = restarts.unexplained;
  if (unexplained.size() < kFewestRestarts ||
      static_cast<double>(unexplained.size()) <
          kUnexplainedShareOfRestarts * static_cast<double>(restarts.count)) {
    return {};
  }
  std::set<std::string> seen;
  for (std::size_t at = 0; at < assembler.size(); ++at) {
    const Assembler::Brief entry = assembler.brief(at);
    if (!entry.heading) continue;
    for (const text::Field& field : entry.record->fields) seen.insert(field.label);
  }
  std::vector<std::string> kinds;
  for (const form::Slot& slot : schema.slots()) {
    if (slot.fills.empty() || seen.contains(slot.path)) continue;
    const auto lacks = [&](std::size_t at) { return !has_value_of(assembler.entry(at), slot); };
    if (3 * std::ranges::count_if(unexplained, lacks) > std::ssize(unexplained)) {
      kinds.push_back(slot.path);
    }
  }
  return kinds;
}

}  // namespace

Unanswered find_unanswered(const OpenBook& book, const Assembler& assembler) {
  const text::Document& document = book.document();
  const form::Schema schema(book.form(), assembler.labels());
  Unanswered unanswered;
  Restarts restarts;
  std::size_t end = 0;
  for (const text::Section& section : book.sections()) {
    const std::size_t first = end;
    while (end < assembler.size() && assembler.brief(end).record->range.begin < section.range.end)
      ++end;
    const Entries own(first, end);
    if (section.excluded || section.range.empty()) continue;
    if (is_unanswered_list(book, section.range, assembler, own)) {
      unanswered.lists.push_back({section.title, document.position(section.range.begin).page,
                                  document.position(section.range.end - 1).page});
    } else if (!own.empty()) {
      add_restarts(document, schema, assembler, own, restarts);
    }
  }
  unanswered.heading_kinds = unseen_kinds(schema, assembler, restarts);
  return unanswered;
}

}  // namespace listreader::app
