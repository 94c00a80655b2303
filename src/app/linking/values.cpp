#include "app/values.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "app/library/session.hpp"
#include "app/linking.hpp"
#include "app/linking/series_work.hpp"
#include "app/publishing/selection.hpp"
#include "formats/value_files.hpp"
#include "io/compression.hpp"
#include "io/phrases.hpp"
#include "io/strings.hpp"
#include "rdf/authority.hpp"
#include "rdf/iri.hpp"
#include "store/standard_values.hpp"
#include "text/folding.hpp"
#include "text/printable.hpp"

namespace listreader::app {
namespace {

std::vector<store::StandardValue> values_of_kind(store::Transaction& transaction,
                                                 const std::string& series,
                                                 std::optional<standards::Kind> kind) {
  require_values(transaction, series);
  return store::load_standard_values(
      transaction, series, kind ? std::optional(std::string(name_of(*kind))) : std::nullopt);
}

// The most used first, as are the spellings of each.
std::vector<StandardValue> gather_values(std::span<const store::StandardValue> spellings) {
  std::vector<StandardValue> values;
  std::unordered_map<std::string_view, std::size_t> places;
  for (const store::StandardValue& each : spellings) {
    const auto [place, is_new] = places.try_emplace(each.standard, values.size());
    if (is_new) values.push_back({each.standard, each.iri});
    StandardValue& value = values[place->second];
    value.uses += each.uses;
    value.spellings.push_back({each.spelling, each.uses, each.confidence, each.decided});
  }
  std::ranges::stable_sort(values, std::greater(), &StandardValue::uses);
  for (StandardValue& value : values) {
    std::ranges::stable_sort(value.spellings, std::greater(), &SpellingInUse::uses);
  }
  return values;
}

std::string checked_standard(const std::string& given) {
  std::string standard(io::trim(text::on_one_line(given)));
  if (standard.empty() || standard.size() > standards::kMaxValueBytes) {
    throw io::UsageError("a standard form must have from 1 to {} bytes", standards::kMaxValueBytes);
  }
  return standard;
}

void check_iri(const std::string& iri, std::string_view of, std::string_view file_name) {
  if (iri.empty() || rdf::Iri::parse(iri)) return;
  throw io::Error(
      "{}: {} has {} for its IRI; write a whole one, as in https://example.org/street/1, "
      "with %20 for a space",
      file_name, text::in_quotes(of), text::in_quotes(iri));
}

// What a spelling is given to must keep its name, whichever spelling is later found the commonest.
void hold_name(SeriesChange& change, std::span<const store::StandardValue> values,
               standards::Kind kind, const std::string& standard) {
  const auto own = std::ranges::find(values, standard, &store::StandardValue::spelling);
  if (own == values.end() || own->standard != standard || own->decided) return;
  change.decisions.spellings.push_back({kind, {standard}, standard, {}, true});
}

}  // namespace

std::vector<standards::AuthorityName> read_authority(std::string_view text,
                                                     std::string_view file_name) {
  const std::string extension = io::format_extension(file_name);
  if (extension == ".ttl" || extension == ".nt") return rdf::read_skos(text, file_name);
  if (extension == ".rdf" || extension == ".xml" || extension == ".jsonld" ||
      extension == ".xlsx") {
    throw io::Error("{}: an authority list is a CSV, or SKOS in Turtle; save it as one", file_name);
  }
  auto names = formats::read_authority_table(text, file_name);
  for (const standards::AuthorityName& each : names) check_iri(each.iri, each.name, file_name);
  if (names.empty()) throw io::Error("{} has no names below its headings; add some", file_name);
  return names;
}

ValueList list_values(Library& library, const std::string& series, const ValueQuery& query) {
  store::Transaction transaction(database_of(library), store::Access::read);
  std::vector<StandardValue> values =
      gather_values(values_of_kind(transaction, series, query.kind));
  const std::string sought = text::fold_name(query.words);
  const auto fits = [&](const std::string& name) {
    return text::fold_name(name).find(sought) != std::string::npos;
  };
  std::erase_if(values, [&](const StandardValue& value) {
    return !sought.empty() && !fits(value.standard) &&
           std::ranges::none_of(value.spellings, fits, &SpellingInUse::text);
  });
  const std::size_t total = values.size();
  values.erase(values.begin(),
               values.begin() + static_cast<std::ptrdiff_t>(std::min(query.first, total)));
  values.resize(std::min(values.size(), query.limit));
  return {std::move(values), total,
          authority_for(query.kind, standing_decisions(transaction, series).authorities).size()};
}

int merge_values(Library& library, const std::string& series, standards::Kind kind,
                 const std::string& from, const std::string& into) {
  const std::string standard = checked_standard(into);
  return change_series(library, series, [&](store::Transaction& transaction) {
    const std::vector<store::StandardValue> values = values_of_kind(transaction, series, kind);
    const bool is_merge = std::ranges::count(values, standard, &store::StandardValue::standard) > 0;
    const formats::SeriesDecisions standing = standing_decisions(transaction, series);
    standards::Decision decision{kind, {}, standard, {}, true};
    for (const store::StandardValue& value : values) {
      if (value.standard != from) continue;
      decision.spellings.push_back(value.spelling);
      const auto authority = authority_for(kind, standing.authorities);
      const bool is_listed =
          std::ranges::count(authority, value.iri, &standards::AuthorityName::iri) > 0;
      if (!is_merge && !is_listed) decision.iri = value.iri;  // that was loaded with its old name
    }
    if (decision.spellings.empty()) {
      throw io::NotFound("no {} has the standard form {}", name_of(kind), text::in_quotes(from));
    }
    // An authority's name may be no spelling, and is the root of those that are found later.
    if (std::ranges::count(values, from, &store::StandardValue::spelling) == 0) {
      decision.spellings.push_back(from);
    }
    SeriesChange change{from == standard
                            ? "confirmed " + text::in_quotes(from)
                            : fmt::format("{} {} {} {}", is_merge ? "merged" : "renamed",
                                          text::in_quotes(from), is_merge ? "into" : "to",
                                          text::in_quotes(standard))};
    if (from != standard) hold_name(change, values, kind, standard);
    change.decisions.spellings.push_back(std::move(decision));
    return change;
  });
}

int move_spellings(Library& library, const std::string& series, standards::Kind kind,
                   const std::vector<std::string>& spellings, const std::string& standard) {
  const std::string name = checked_standard(standard);
  if (spellings.empty()) throw io::UsageError("name at least one spelling");
  return change_series(library, series, [&](store::Transaction& transaction) {
    const std::vector<store::StandardValue> values = values_of_kind(transaction, series, kind);
    for (const std::string& spelling : spellings) {
      if (std::ranges::binary_search(values, spelling, {}, &store::StandardValue::spelling))
        continue;
      throw io::NotFound("no {} is spelt {}", name_of(kind), text::in_quotes(spelling));
    }
    SeriesChange change{fmt::format("gave {} the standard form {}",
                                    spellings.size() == 1
                                        ? text::in_quotes(spellings[0])
                                        : io::counted(spellings.size(), "spelling"),
                                    text::in_quotes(name))};
    hold_name(change, values, kind, name);
    change.decisions.spellings.push_back({kind, spellings, name});
    return change;
  });
}

int set_authority(Library& library, const std::string& series, standards::Kind kind,
                  std::vector<standards::AuthorityName> names) {
  const int step = change_series(library, series, [&](store::Transaction& transaction) {
    books_of_series(transaction, series);
    const formats::SeriesDecisions standing = standing_decisions(transaction, series);
    if (std::ranges::equal(names, authority_for(kind, standing.authorities))) return SeriesChange{};
    return SeriesChange{names.empty()
                            ? fmt::format("took away the authority list for {}", name_of(kind))
                            : fmt::format("gave {} an authority list of {}", name_of(kind),
                                          io::counted(names.size(), "name")),
                        {.authorities = {{kind, std::move(names)}}}};
  });
  standardise_series(library, series);
  return step;
}

std::string save_mapping(Library& library, const std::string& series,
                         std::optional<standards::Kind> kind) {
  store::Transaction transaction(database_of(library), store::Access::read);
  std::vector<formats::MappingRow> rows;
  for (const standards::Kind each : standards::kKinds) {
    if (each != kind.value_or(each)) continue;
    for (const StandardValue& value : gather_values(values_of_kind(transaction, series, each))) {
      for (const SpellingInUse& spelling : value.spellings) {
        rows.push_back(
            {each, spelling.text, value.standard, value.iri, spelling.uses, spelling.confidence});
      }
    }
  }
  return formats::write_mapping(rows);
}

LoadedMapping load_mapping(Library& library, const std::string& series, std::string_view text,
                           std::string_view file_name, std::optional<standards::Kind> kind) {
  const std::vector<formats::MappingRow> rows = formats::read_mapping(text, file_name, kind);
  // One row is enough to give a standard form an IRI, so it takes all its rows to empty that.
  std::set<std::pair<standards::Kind, std::string>> keeping_iris;
  for (const formats::MappingRow& row : rows) {
    check_iri(row.iri.value_or(""), row.spelling, file_name);
    if (row.iri != "") keeping_iris.emplace(row.kind, row.standard);
  }
  LoadedMapping loaded;
  loaded.step = change_series(library, series, [&](store::Transaction& transaction) {
    std::map<std::pair<standards::Kind, std::string>, std::pair<std::string, std::string>> present;
    for (const standards::Decision& decided : standing_decisions(transaction, series).spellings) {
      for (const std::string& each : decided.spellings)
        present[{decided.kind, each}] = {decided.standard, decided.iri};
    }
    std::set<std::pair<standards::Kind, std::string>> seen;
    for (const store::StandardValue& value : values_of_kind(transaction, series, kind)) {
      present[*seen.emplace(standards::kind_named(value.kind), value.spelling).first] = {
          value.standard, value.iri};
    }
    std::map<std::tuple<standards::Kind, std::string, std::string, bool>, std::vector<std::string>>
        moves;
    for (const formats::MappingRow& row : rows) {
      const auto& [standard, iri] = present[{row.kind, row.spelling}];
      const bool is_moved = standard != row.standard;
      // A row that was given another standard form may still have the IRI of its old one.
      const std::string new_iri = row.iri == iri ? "" : row.iri.value_or("");
      const bool drops_iri =
          !is_moved && !iri.empty() && !keeping_iris.contains({row.kind, standard});
      if (!is_moved && new_iri.empty() && !drops_iri) continue;
      moves[{row.kind, row.standard, new_iri, drops_iri}].push_back(row.spelling);
      ++(seen.contains({row.kind, row.spelling}) ? loaded.changed : loaded.unseen);
    }
    SeriesChange change{fmt::format("loaded the standard forms of {}",
                                    io::counted(loaded.changed + loaded.unseen, "spelling"))};
    for (auto& [target, spellings] : moves) {
      const auto& [each, standard, iri, drops_iri] = target;
      change.decisions.spellings.push_back(
          {each, std::move(spellings), standard, iri, false, drops_iri});
    }
    return change;
  });
  return loaded;
}

}  // namespace listreader::app
