// The user's work on a book: steps, each of which adds decisions and retires earlier ones. Nothing
// here is deleted before its book is.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "align/decision.hpp"
#include "store/connection.hpp"

namespace listreader::store {

struct Step {
  int number = 0;
  std::string summary;
  bool undone = false;
};

/// Those that can be undone and then those that can be redone, oldest first.
std::vector<Step> load_steps(Transaction& transaction, const std::string& book);
void set_undone(Transaction& transaction, const std::string& book, int step, bool undone);

/// How a decision fares today.
struct Standing {
  std::int64_t id = 0;
  bool stands = false;              // its step is done, and no done step retires it
  int retired_by = 0;               // or 0
  std::optional<text::Span> place;  // in today's text
};

struct Decision : Standing {
  align::Decision given;
  std::vector<std::string> unasked_labels;  // of a new answer; they are stored with its row
};

/// Of the decisions that stand or may stand again, oldest first. An empty kind is every kind.
std::vector<Standing> load_standings(Transaction& transaction, const std::string& book,
                                     std::string_view kind);
std::vector<Decision> load_decisions(Transaction& transaction, const std::string& book,
                                     std::string_view kind);

/// Whether any stands.
bool has_decisions(Transaction& transaction, const std::string& book);

/// Ascending, and above all that were given before.
std::vector<std::int64_t> new_decision_ids(Transaction& transaction, std::size_t count);

/// Returns its number. What was undone can then no longer be redone.
int add_step(Transaction& transaction, const std::string& book, const std::string& summary,
             const std::vector<std::int64_t>& retired, std::span<const Decision> added);

/// Whether the step adds or retires a decision of that kind.
bool step_concerns(Transaction& transaction, const std::string& book, int step,
                   std::string_view kind);

/// What a step did to the form.
struct FormChange {
  std::string before;  // as load_form() gives it
  std::string after;
  std::string series;                        // whose form it was; empty for the book's own
  std::map<std::string, std::string> moves;  // from old paths to new; empty if labels stayed

  bool empty() const { return before == after && moves.empty(); }
};

void save_form_change(Transaction& transaction, const std::string& book, int step,
                      const FormChange& change);
/// Empty if the step left the form alone.
FormChange load_form_change(Transaction& transaction, const std::string& book, int step);

/// The fields that were renamed or moved by the steps that stand, of the book and on its series'
/// form: for each such step, in order, from old paths to new.
std::vector<std::map<std::string, std::string>> load_field_moves(Transaction& transaction,
                                                                 const std::string& book);

/// After the text changed. All other decisions of the book have no place.
void replace_places(Transaction& transaction, const std::string& book,
                    std::span<const Decision> decisions);

/// Keeps a text, if a decision of the book was given in it.
void keep_text(Transaction& transaction, const std::string& book, const text::Document& document);
std::optional<text::Document> load_earlier_text(Transaction& transaction, const std::string& book,
                                                const std::string& digest);

}  // namespace listreader::store
