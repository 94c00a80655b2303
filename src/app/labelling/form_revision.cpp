#include "app/labelling/form_revision.hpp"

#include <algorithm>
#include <set>

#include "app/labelling/stored_forms.hpp"
#include "form/form_file.hpp"
#include "form/label.hpp"
#include "store/forms.hpp"

namespace listreader::app {
namespace {

// Each subscript stays with its node. A field that only retired answers have is not in the form,
// and goes with the nearest group that is, since an undo may bring it back.
std::string moved_label(const std::string& label, const Moves& moves) {
  std::string known = form::without_subscripts(label);
  while (!moves.contains(known)) {
    const std::size_t dot = known.rfind('.');
    if (dot == std::string::npos) return label;
    known.resize(dot);
  }
  const std::string& target = moves.at(known);
  std::vector<form::Step> steps = form::parse_label(target);
  std::string path;
  for (const form::Step& step : form::parse_label(label)) {
    path += (path.empty() ? "" : ".") + step.name;
    if (path.size() > known.size()) {
      steps.push_back(step);
    } else if (step.subscript != 1) {
      const auto repeated = moves.find(path);
      if (repeated == moves.end() || !form::is_within(target, repeated->second)) {
        throw io::Error("answers use {}; keep that field inside {}", label, step.name);
      }
      steps[std::ranges::count(repeated->second, '.')].subscript = step.subscript;
    }
  }
  return form::format_label(steps);
}

Moves inverse_of(const Moves& moves) {
  Moves inverse;
  for (const auto& [from, to] : moves) inverse[to] = from;
  return inverse;
}

// A field may take the name of one that only retired answers have. They then get the name that it
// left, so that the two stay apart and an undo gives each its own again.
Moves as_permutation(const Moves& moves) {
  const Moves inverse = inverse_of(moves);
  Moves closed = moves;
  for (auto [taken, left] : inverse) {
    if (moves.contains(taken)) continue;
    while (inverse.contains(left)) left = inverse.at(left);
    closed[taken] = left;
  }
  return closed;
}

// What each stored label becomes. Throws if answers use one that has nowhere to go.
Moves plan_moves(store::Transaction& transaction, const store::Book& book, const Moves& moves) {
  for (const std::string& label : store::labels_in_use(transaction, book)) {
    if (!moves.contains(form::without_subscripts(label))) {
      throw io::Error("answers use {}; keep that field, or first take it out of those answers",
                      label);
    }
  }
  const Moves permutation = as_permutation(moves);
  Moves plan;
  for (const std::string& label : store::stored_labels(transaction, book)) {
    plan[label] = moved_label(label, permutation);
  }
  return plan;
}

void move_labels(store::Transaction& transaction, const store::Book& book, Moves plan) {
  std::erase_if(plan, [](const auto& move) { return move.first == move.second; });
  // By way of names that no label has, since two fields may swap theirs.
  for (const auto& [from, to] : plan) store::replace_label(transaction, book, from, '>' + to);
  for (const auto& [from, to] : plan) store::replace_label(transaction, book, '>' + to, to);
}

bool shares_its_form(store::Transaction& transaction, const store::Book& book) {
  return !book.series.empty() &&
         std::ranges::count(store::list_books(transaction), book.series, &store::Book::series) > 1;
}

}  // namespace

void store_revision(store::Transaction& transaction, const store::Book& book,
                    const form::Form& form, const Moves& moves) {
  std::set<std::string> asked;
  for (const std::string& label : form::leaf_labels(current_form(transaction, book))) {
    if (moves.contains(label)) asked.insert(moves.at(label));
  }
  std::vector<std::string> added = form::leaf_labels(form);
  std::erase_if(added, [&](const std::string& label) { return asked.contains(label); });

  move_labels(transaction, book, plan_moves(transaction, book, moves));
  // Against the old form, every moved field would count as added.
  store::save_form(transaction, book, "");
  declare_form(transaction, book, form);
  store::mark_unasked(transaction, book, added);
}

bool reverse_form_change(store::Transaction& transaction, const store::Book& book,
                         store::FormChange change, bool takes_back) {
  if (change.empty()) return true;
  if (takes_back) change = {change.after, change.before, change.series, inverse_of(change.moves)};
  if (store::load_form(transaction, book) != change.before) return false;
  if (book.series != change.series && shares_its_form(transaction, book)) return false;
  const form::Form form =
      change.after.empty() ? form::Form() : form::parse_form(change.after, "the stored form");
  Moves plan;
  try {
    if (!change.moves.empty()) plan = plan_moves(transaction, book, change.moves);
    for (const std::string& label : store::labels_in_use(transaction, book)) {
      form::check_label(form, plan.empty() ? label : plan.at(label));
    }
  } catch (const io::Unavailable&) {
    throw;
  } catch (const io::Error&) {
    return false;
  }
  if (change.moves.empty()) {
    declare_form(transaction, book, form);
  } else {
    // What each answer was asked about stays noted, for when the step is reversed again.
    move_labels(transaction, book, std::move(plan));
    store::save_form(transaction, book, change.after);
  }
  return true;
}

}  // namespace listreader::app
