#include "app/linking/series_work.hpp"

#include <algorithm>
#include <set>

#include "app/library/session.hpp"
#include "app/linking.hpp"
#include "app/linking/stored_people.hpp"
#include "app/linking/stored_values.hpp"
#include "app/publishing/selection.hpp"
#include "io/phrases.hpp"

namespace listreader::app {
namespace {

// After some decisions have been made, undone or made again.
void apply_to_series(store::Transaction& transaction, const std::string& series,
                     const formats::SeriesDecisions& changed) {
  const std::optional<store::Linking> linking = store::find_linking(transaction, series);
  if (!linking) return;
  const formats::SeriesDecisions standing = standing_decisions(transaction, series);
  for (const standards::Kind kind : standards::kKinds) {
    if (std::ranges::count(changed.spellings, kind, &standards::Decision::kind) > 0) {
      settle_stored_values(transaction, series, kind, standing);
    }
  }
  if (!changed.links.empty()) regroup_people(transaction, series, changed.links, standing.links);
  store::save_linking(transaction, *linking);
}

int record_series_step(store::Transaction& transaction, const std::string& series,
                       const SeriesChange& change) {
  if (change.decisions.size() == 0) return 0;
  const int step = store::add_series_step(transaction, series, change.summary,
                                          formats::to_json(change.decisions));
  apply_to_series(transaction, series, change.decisions);
  return step;
}

std::optional<std::string> reverse_series_step(Library& library, const std::string& series,
                                               bool undoes, std::optional<int> expected) {
  store::Transaction transaction(database_of(library), store::Access::write);
  books_of_series(transaction, series);
  store::lock_linking(transaction, series);
  const std::vector<store::SeriesStep> steps = store::load_series_steps(transaction, series);
  const auto first_undone = std::ranges::find_if(steps, &store::SeriesStep::undone);
  const bool has_step = first_undone != (undoes ? steps.begin() : steps.end());
  const store::SeriesStep step =
      has_step ? *(first_undone - (undoes ? 1 : 0)) : store::SeriesStep{};
  if (expected && *expected != step.number) {
    throw io::Conflict(
        "the series' values or people have changed elsewhere since then, so that "
        "step cannot be {}",
        undoes ? "undone" : "redone");
  }
  if (!has_step) return std::nullopt;
  store::set_series_step_undone(transaction, series, step.number, undoes);
  formats::SeriesDecisions changed;
  formats::add_decisions(changed, step.decisions);
  apply_to_series(transaction, series, changed);
  transaction.commit();
  if (!changed.authorities.empty()) standardise_series(library, series);
  return step.summary;
}

}  // namespace

formats::SeriesDecisions standing_decisions(store::Transaction& transaction,
                                            const std::string& series) {
  formats::SeriesDecisions decisions;
  for (const store::SeriesStep& step : store::load_series_steps(transaction, series)) {
    if (!step.undone) formats::add_decisions(decisions, step.decisions);
  }
  return decisions;
}

int change_series(Library& library, const std::string& series,
                  const std::function<SeriesChange(store::Transaction&)>& make) {
  return store::write(database_of(library), [&](store::Transaction& transaction) {
    store::lock_linking(transaction, series);
    return record_series_step(transaction, series, make(transaction));
  });
}

std::string load_series_work(store::Transaction& transaction, const std::string& series,
                             formats::SeriesDecisions saved, const BooksHere& books) {
  if (series.empty()) return "is in no series, so the work on values and people was not loaded";
  store::lock_linking(transaction, series);
  for (formats::LinkDecision& link : saved.links) {
    for (formats::MentionPlace* place : {&link.one, &link.other}) {
      const auto here = books.find(place->book);
      if (here == books.end()) continue;
      place->book = here->second.name;
      if (!here->second.has_its_keys) place->key.clear();
    }
  }
  // Their order counts, so only the start that the two histories share is left out.
  const formats::SeriesDecisions standing = standing_decisions(transaction, series);
  const auto drop_known = [](auto& decisions, const auto& known) {
    auto last = decisions.begin();
    for (const auto& each : known) last += last != decisions.end() && *last == each ? 1 : 0;
    decisions.erase(decisions.begin(), last);
  };
  drop_known(saved.spellings, standing.spellings);
  drop_known(saved.authorities, standing.authorities);
  drop_known(saved.links, standing.links);
  if (saved.size() == 0) return "it has all of that work on values and people already";
  std::string summary =
      fmt::format("loaded {} on values and people", io::counted(saved.size(), "decision"));
  record_series_step(transaction, series, {summary, std::move(saved)});
  return summary;
}

void load_identifiers(store::Transaction& transaction, const std::string& series,
                      std::span<const formats::SavedIdentifier> saved, const BooksHere& books) {
  const std::optional<store::Linking> linking = store::find_linking(transaction, series);
  if (series.empty() || saved.empty() || (linking && linking->has_people())) return;
  std::vector<store::FormerPerson> claims;
  std::set<std::string> people;
  for (const auto& [person, book, key, object] : saved) {
    const auto here = books.find(book);
    if (here == books.end() || !here->second.has_its_keys || !people.insert(person).second)
      continue;
    claims.push_back({person, {here->second.name, key, object}});
  }
  store::delete_former_people(transaction, series, {people.begin(), people.end()});
  store::add_former_people(transaction, series, claims);
}

void hand_on_series_work(store::Transaction& transaction, const std::string& from,
                         const std::string& to) {
  if (from.empty() || to.empty()) return;
  if (std::ranges::count(store::list_books(transaction), from, &store::Book::series) > 0) return;
  load_series_work(transaction, to, standing_decisions(transaction, from), {});
}

store::Linking require_values(store::Transaction& transaction, const std::string& series) {
  if (auto linking = store::find_linking(transaction, series)) return *std::move(linking);
  books_of_series(transaction, series);
  throw io::Error(io::Remedy::link_series, "the series '{}' has no standard values yet", series);
}

store::Linking require_people(store::Transaction& transaction, const std::string& series) {
  std::optional<store::Linking> linking = store::find_linking(transaction, series);
  if (linking && linking->has_people()) return *std::move(linking);
  books_of_series(transaction, series);
  throw io::Error(io::Remedy::link_series, "the series '{}' has not been linked", series);
}

std::vector<Step> series_history(Library& library, const std::string& series) {
  store::Transaction transaction(database_of(library), store::Access::read);
  books_of_series(transaction, series);
  std::vector<Step> steps;
  for (store::SeriesStep& step : store::load_series_steps(transaction, series)) {
    steps.push_back({step.number, std::move(step.summary), step.undone});
  }
  return steps;
}

std::optional<std::string> undo_in_series(Library& library, const std::string& series,
                                          std::optional<int> step) {
  return reverse_series_step(library, series, true, step);
}

std::optional<std::string> redo_in_series(Library& library, const std::string& series,
                                          std::optional<int> step) {
  return reverse_series_step(library, series, false, step);
}

}  // namespace listreader::app
