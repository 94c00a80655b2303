#include "app/labelling/decisions.hpp"

#include <algorithm>

#include "app/books/taken_ranges.hpp"
#include "app/labelling/form_revision.hpp"
#include "app/labelling/stored_forms.hpp"
#include "app/labelling/stored_sections.hpp"
#include "store/answers.hpp"
#include "store/forms.hpp"

namespace listreader::app {
namespace {

// The rows of those that are answers: as they lie in the document, or else as they were given.
std::vector<store::Answer> answer_rows(std::span<const store::Decision> decisions,
                                       std::span<const std::optional<text::Record>> records,
                                       const text::Document& document) {
  std::vector<store::Answer> answers;
  for (std::size_t at = 0; at < decisions.size(); ++at) {
    const align::Decision& given = decisions[at].given;
    if (given.kind != align::kAnswer) continue;
    const std::optional<text::Record>& record = records[at];
    answers.push_back({decisions[at].id, decisions[at].place.value_or(given.span),
                       record ? align::anchor_record(document, *record) : given.anchored,
                       decisions[at].unasked_labels});
  }
  return answers;
}

// Answers that were given in different texts may meet in this one. The later then has the place.
void apply_answers(store::Transaction& transaction, const std::string& book,
                   const text::Document& document) {
  auto standings = store::load_standings(transaction, book, align::kAnswer);
  std::reverse(standings.begin(), standings.end());
  std::vector<store::AnswerStatus> statuses;
  TakenRanges taken;
  for (const store::Standing& answer : standings) {
    using enum store::AnswerState;
    const bool holds = answer.stands && answer.place && taken.take(document.range(*answer.place));
    const store::AnswerState otherwise = answer.stands ? unplaced : retired;
    statuses.push_back({answer.id, holds ? active : otherwise, answer.retired_by});
  }
  store::set_answer_statuses(transaction, book, statuses);
}

// Derives what the step bears on from the decisions that stand.
void apply_step(store::Transaction& transaction, const store::Book& book,
                const text::Document& document, int step) {
  apply_answers(transaction, book.name, document);
  if (store::step_concerns(transaction, book.name, step, align::kSection)) {
    derive_sections(transaction, book.name, document);
  }
}

}  // namespace

void Change::decide(std::string_view kind, const store::Book& book, const text::Document& document,
                    text::Record record, std::string detail) {
  align::Decision given{std::string(kind), book.text_digest, document.span(record.range),
                        align::anchor_record(document, record), std::move(detail)};
  add(std::move(given), document, std::move(record));
}

void Change::add(align::Decision given, const text::Document& document,
                 std::optional<text::Record> record) {
  added.push_back({.given = std::move(given)});
  if (record) added.back().place = document.span(record->range);
  records.push_back(std::move(record));
}

int record_step(store::Transaction& transaction, const store::Book& book,
                const text::Document& document, Change change) {
  const auto ids = store::new_decision_ids(transaction, change.added.size());
  for (std::size_t at = 0; at < ids.size(); ++at) {
    if (change.added[at].id == 0) change.added[at].id = ids[at];
  }
  const int step =
      store::add_step(transaction, book.name, change.summary, change.retired, change.added);
  store::add_answers(transaction, book.name, step,
                     answer_rows(change.added, change.records, document));
  if (change.form_before) {
    store::save_form_change(
        transaction, book.name, step,
        {*change.form_before, store::load_form(transaction, book), book.series});
  }
  apply_step(transaction, book, document, step);
  // Under the lock, since the form may have changed while the user was answering.
  check_answers_fit(transaction, book, current_form(transaction, book));
  return step;
}

bool set_undone(store::Transaction& transaction, const store::Book& book,
                const text::Document& document, int step, bool undone) {
  store::set_undone(transaction, book.name, step, undone);
  apply_step(transaction, book, document, step);
  const bool form_followed = reverse_form_change(
      transaction, book, store::load_form_change(transaction, book.name, step), undone);
  check_answers_fit(transaction, book, current_form(transaction, book));
  return form_followed;
}

std::vector<std::optional<text::Record>> find_places(std::span<store::Decision> decisions,
                                                     const text::Document& document,
                                                     const align::EarlierTexts& earlier_texts) {
  std::vector<align::Decision> given(decisions.size());
  std::ranges::transform(decisions, given.begin(), &store::Decision::given);
  auto records = align::place_decisions(document, given, earlier_texts);
  for (std::size_t at = 0; at < decisions.size(); ++at) {
    const std::optional<text::Record>& record = records[at];
    decisions[at].place = record ? std::optional(document.span(record->range)) : std::nullopt;
  }
  return records;
}

void place_decisions(store::Transaction& transaction, const store::Book& book,
                     const text::Document& document) {
  std::vector<store::Decision> decisions = store::load_decisions(transaction, book.name, "");
  const auto records = find_places(decisions, document, [&](const std::string& digest) {
    return store::load_earlier_text(transaction, book.name, digest);
  });
  store::replace_places(transaction, book.name, decisions);
  store::move_answers(transaction, answer_rows(decisions, records, document));
  apply_answers(transaction, book.name, document);
  derive_sections(transaction, book.name, document);
}

}  // namespace listreader::app
