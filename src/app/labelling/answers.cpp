#include <algorithm>
#include <map>

#include "app/answers.hpp"
#include "app/books/book_row.hpp"
#include "app/labelling/decisions.hpp"
#include "app/labelling/stored_answers.hpp"
#include "evaluation/learning_curve.hpp"
#include "io/phrases.hpp"
#include "text/printable.hpp"

namespace listreader::app {
namespace {

// Those that would change nothing are left out.
std::vector<text::Record> new_records(store::Transaction& transaction, const OpenBook& book,
                                      const formats::AnswerFile& changes) {
  std::map<text::Range, text::Record> settled;
  for (text::Answer& answer : load_active_answers(transaction, book.name(), book.document())) {
    const auto overlaps = [&](text::Range range) { return range.overlaps(answer.record.range); };
    if (answer.unasked_labels.empty() && std::ranges::none_of(changes.withdrawn, overlaps)) {
      settled[answer.record.range] = answer.record;
    }
  }
  std::vector<text::Record> records = changes.records;
  std::erase_if(records, [&](const text::Record& record) {
    const auto same = settled.find(record.range);
    return same != settled.end() && same->second == record;
  });
  return records;
}

}  // namespace

int count_labels(const OpenBook& book) { return evaluation::cost_of(book.answers()); }

std::string answers_as_jsonl(const OpenBook& book) {
  std::vector<text::Record> records;
  for (const text::Answer& answer : book.answers()) records.push_back(answer.record);
  return formats::answers_to_jsonl(records, book.document());
}

std::string describe(const LabellingStep& step) {
  if (step.added + step.retired == 0) return "its answers are unchanged";
  const std::string retired = io::counted(step.retired, "earlier answer");
  if (step.added == 0) return "withdrew " + retired;
  return fmt::format("stored {}{}", io::counted(step.added, "answer"),
                     step.retired == 0 ? "" : ", in place of " + retired);
}

LabellingStep store_answers(OpenBook& book, const formats::AnswerFile& changes) {
  LabellingStep step;
  change_shared_work(book, [&](store::Transaction& transaction, const store::Book& locked) {
    Change change;
    std::vector<text::Range> covered = changes.withdrawn;
    for (text::Record& record : new_records(transaction, book, changes)) {
      covered.push_back(record.range);
      change.decide(align::kAnswer, locked, book.document(), std::move(record));
    }
    change.retired = answers_overlapping(transaction, locked.name, book.document(), covered);
    if (change.empty()) return false;
    step = {0, static_cast<int>(change.added.size()), static_cast<int>(change.retired.size())};
    change.summary = describe(step);
    if (covered.size() == 1) {
      change.summary +=
          fmt::format(" at {} on page {}", text::in_quotes(book.document().slice(covered[0])),
                      book.document().position(covered[0].begin).page);
      if (!change.records.empty() && changes.records.size() == 1 &&
          changes.records[0].fields.empty()) {
        change.summary += ": not a record";
      }
    }
    step.number = record_step(transaction, locked, book.document(), std::move(change));
    return true;
  });
  return step;
}

void check_answers_were_seen(const OpenBook& book, const formats::AnswerFile& changes,
                             std::span<const text::Record> seen) {
  std::vector<text::Range> touched = changes.withdrawn;
  for (const text::Record& record : changes.records) touched.push_back(record.range);
  for (const text::Answer& answer : book.answers()) {
    const auto overlaps = [&](text::Range range) { return range.overlaps(answer.record.range); };
    if (std::ranges::any_of(touched, overlaps) && std::ranges::count(seen, answer.record) == 0 &&
        std::ranges::count(changes.records, answer.record) == 0) {
      throw io::Conflict(io::Remedy::correct_answer,
                         "this place has just been answered elsewhere, and that answer stands");
    }
  }
}

std::vector<UnplacedAnswer> unplaced_answers(const OpenBook& book) {
  std::vector<UnplacedAnswer> answers;
  for (const store::Answer& stored : store::read(database_of(book), store::load_answers,
                                                 book.name(), store::AnswerState::unplaced)) {
    answers.push_back({stored.span.start, stored.anchored.anchor.quote, to_jsonl(stored)});
  }
  return answers;
}

LabellingStep withdraw_unplaced(OpenBook& book, text::Position given_at) {
  LabellingStep step;
  change_shared_work(book, [&](store::Transaction& transaction, const store::Book& locked) {
    Change change;
    for (const store::Answer& answer :
         store::load_answers(transaction, locked.name, store::AnswerState::unplaced)) {
      if (answer.span.start <= given_at && given_at < answer.span.end) {
        change.retired.push_back(answer.id);
      }
    }
    if (change.empty()) return false;
    step.retired = static_cast<int>(change.retired.size());
    change.summary = describe(step);
    step.number = record_step(transaction, locked, book.document(), std::move(change));
    return true;
  });
  return step;
}

}  // namespace listreader::app
