// The user's answers. After each change the book is refreshed.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/history.hpp"
#include "app/open_book.hpp"
#include "formats/answer_file.hpp"

namespace listreader::app {

/// What the answers so far have cost: one for each field, or one for "this is not a record".
int count_labels(const OpenBook& book);

/// The active answers, as a file that formats::read_answers() takes.
std::string answers_as_jsonl(const OpenBook& book);

struct LabellingStep {
  int number = 0;  // for undo; 0 if nothing changed
  int added = 0;
  int retired = 0;  // earlier answers that it replaced or withdrew
};

/// One sentence, without the book's name.
std::string describe(const LabellingStep& step);

/// Withdraws and adds answers, all or none. An answer replaces the earlier ones that it overlaps.
LabellingStep store_answers(OpenBook& book, const formats::AnswerFile& changes);

/// Throws an io::Conflict if the changes would replace an answer that the user has not seen.
void check_answers_were_seen(const OpenBook& book, const formats::AnswerFile& changes,
                             std::span<const text::Record> seen);

/// An answer that was not found again after the text changed.
struct UnplacedAnswer {
  text::Position given_at;
  std::string text;
  std::string jsonl;  // a line that would give it again in that text
};

std::vector<UnplacedAnswer> unplaced_answers(const OpenBook& book);

/// Withdraws those that covered this position in the text that they were given in.
LabellingStep withdraw_unplaced(OpenBook& book, text::Position given_at);

}  // namespace listreader::app
