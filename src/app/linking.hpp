// What a series' records are about: the standard forms of their values (values.hpp), and the people
// whom they name (people.hpp). Both are derived from the books' runs, with no labels, and the
// user's decisions are laid over them at once. Those decisions are the steps of the series' own
// history.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/history.hpp"

namespace listreader::app {

struct LinkState {
  bool has_values = false;
  bool has_people = false;
  bool is_current = false;  // nothing that they rest on has changed since
  int mentions = 0;
  int people = 0;
  int recurring = 0;  // people with more than one mention
  int doubtful_links = 0;
};

/// Counting takes a second for each million mentions.
LinkState link_state(Library& library, const std::string& series, bool with_counts = true);
std::string to_json(const LinkState& state);

struct Linked {
  std::vector<std::string> needing_labels;  // books that have no records, and were left out
  int unplaced_decisions = 0;               // on links, of which a record is gone
  bool has_changed = false;
};

/// Extracts the books whose runs are stale, and finds the standard values, unless they are current.
Linked standardise_series(Library& library, const std::string& series);
/// Likewise, and then the people.
Linked link_series(Library& library, const std::string& series);
/// Whichever of those was done before, if any.
Linked refresh_links(Library& library, const std::string& series);

/// The steps that can be undone and then those that can be redone, oldest first.
std::vector<Step> series_history(Library& library, const std::string& series);

/// Takes back the latest step, and returns its summary; none if there is no step. Naming another
/// `step` than that one is an io::Conflict.
std::optional<std::string> undo_in_series(Library& library, const std::string& series,
                                          std::optional<int> step = std::nullopt);
std::optional<std::string> redo_in_series(Library& library, const std::string& series,
                                          std::optional<int> step = std::nullopt);

}  // namespace listreader::app
