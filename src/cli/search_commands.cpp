#include <fmt/format.h>

#include <algorithm>

#include "app/books.hpp"
#include "app/search.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "io/phrases.hpp"

namespace listreader::cli {
namespace {

// With the values that it takes from elsewhere, or a ditto would seem to be a false hit.
std::string shown_entry(const entries::Entry& entry) {
  std::string shown = entry.text;
  for (const entries::EntryField& field : entry.inherited) shown += " [" + field.value + ']';
  return printable(shown, 160);
}

std::string hits_as_table(const std::vector<app::Hit>& hits) {
  const bool has_people = !std::ranges::all_of(hits, &std::string::empty, &app::Hit::person);
  std::vector<std::vector<std::string>> rows{{"book", "year", "page", "match", "entry"}};
  if (has_people) rows[0].insert(rows[0].end() - 1, "person");
  for (const app::Hit& hit : hits) {
    std::vector<std::string>& row = rows.emplace_back();
    row = {hit.book, hit.year ? std::to_string(*hit.year) : "",
           std::to_string(hit.entry.span.start.page), hit.is_variant ? "variant" : "exact"};
    if (has_people) row.push_back(hit.person);
    row.push_back(shown_entry(hit.entry));
  }
  return as_table(rows);
}

void run_search(Invocation& invocation) {
  app::NameSearch search{fmt::format("{}", fmt::join(invocation.operands(), " "))};
  if (const auto series = invocation.text("series")) search.series = app::checked_name(*series);
  search.limit = invocation.integer("limit", 1).value_or(search.limit);
  const app::Hits found = app::search_library(invocation.library(), search);
  if (invocation.has("json")) {
    std::string lines;
    for (const app::Hit& hit : found.hits) lines += hit.json;
    print(lines);
  } else if (!found.hits.empty()) {
    print(hits_as_table(found.hits));
  }
  if (found.hits.empty()) say("no record matches");
  if (found.has_more) say("there are more than {}; add a word, or raise --limit", search.limit);
  if (found.books_without_records > 0) {
    say("not searched: {} without records; see `listreader status`",
        io::counted(found.books_without_records, "book"));
  }
}

}  // namespace

std::vector<Command> search_commands() {
  return {{"search",
           "WORD...",
           "Find a name in all the books, however it is spelt",
           {{"series", "NAME", "Only in this series"},
            {"limit", "N", "At most this many records; by default 100"},
            json_option()},
           run_search}};
}

}  // namespace listreader::cli
