#include "app/history.hpp"

#include <algorithm>
#include <map>

#include "app/books/book_row.hpp"
#include "app/labelling/decisions.hpp"

namespace listreader::app {
namespace {

enum class Direction { undo, redo };

// Its number is 0 if there is none.
store::Step step_to_reverse(store::Transaction& transaction, const std::string& book,
                            Direction direction) {
  const std::vector<store::Step> steps = store::load_steps(transaction, book);
  const auto first_undone = std::ranges::find_if(steps, &store::Step::undone);
  if (direction == Direction::redo) {
    return first_undone == steps.end() ? store::Step{} : *first_undone;
  }
  return first_undone == steps.begin() ? store::Step{} : *std::prev(first_undone);
}

bool is_of_the_form_alone(store::Transaction& transaction, const std::string& book, int step) {
  return !store::step_concerns(transaction, book, step, align::kAnswer) &&
         !store::step_concerns(transaction, book, step, align::kSection);
}

std::optional<Reversal> reverse_step(OpenBook& book, Direction direction,
                                     std::optional<int> expected) {
  std::map<text::Range, text::Record> gone;
  for (const text::Answer& answer : book.answers()) gone[answer.record.range] = answer.record;
  Reversal reversal;
  const auto reverse = [&](store::Transaction& transaction, const store::Book& locked) {
    const store::Step step = step_to_reverse(transaction, locked.name, direction);
    if (expected && *expected != step.number) {
      throw io::Conflict(
          "that step cannot be {}, since the book has been changed elsewhere; see its history",
          direction == Direction::undo ? "undone" : "redone");
    }
    if (step.number == 0) return false;
    const bool form_followed =
        set_undone(transaction, locked, book.document(), step.number, direction == Direction::undo);
    if (!form_followed && is_of_the_form_alone(transaction, locked.name, step.number)) {
      throw io::Error(
          "the step that {} cannot be {}, since a series now relies on the form or has changed it; "
          "edit the form instead",
          step.summary, direction == Direction::undo ? "undone" : "redone");
    }
    reversal.summary = step.summary;
    if (!form_followed) reversal.summary += ", but left the form, which the series now relies on";
    return true;
  };
  if (!change_shared_work(book, reverse)) return std::nullopt;

  for (const text::Answer& answer : book.answers()) {
    const auto same = gone.find(answer.record.range);
    if (same != gone.end() && same->second == answer.record) gone.erase(same);
  }
  for (auto& [range, record] : gone) reversal.gone.push_back(std::move(record));
  return reversal;
}

}  // namespace

std::vector<Step> history(const OpenBook& book) {
  std::vector<Step> steps;
  for (store::Step& step : store::read(database_of(book), store::load_steps, book.name())) {
    steps.push_back({step.number, std::move(step.summary), step.undone});
  }
  return steps;
}

std::optional<Reversal> undo(OpenBook& book, std::optional<int> step) {
  return reverse_step(book, Direction::undo, step);
}

std::optional<Reversal> redo(OpenBook& book, std::optional<int> step) {
  return reverse_step(book, Direction::redo, step);
}

}  // namespace listreader::app
