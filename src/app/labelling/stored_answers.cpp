#include "app/labelling/stored_answers.hpp"

#include <algorithm>

#include "formats/answer_file.hpp"
#include "store/history.hpp"
#include "text/range_union.hpp"

namespace listreader::app {

text::Answer to_placed(const text::Document& document, store::Answer stored) {
  return {align::record_at(stored.anchored, document.offset(stored.span.start)),
          std::move(stored.unasked_labels)};
}

std::string to_jsonl(store::Answer stored) {
  const text::Position start = stored.span.start;
  const auto blanked =
      text::Document::from_text(std::string(start.page - 1, '\f') + std::string(start.offset, ' ') +
                                stored.anchored.anchor.quote + ' ');
  const text::Record record = to_placed(blanked, std::move(stored)).record;
  return formats::answers_to_jsonl({&record, 1}, blanked);
}

std::vector<text::Answer> load_active_answers(store::Transaction& transaction,
                                              const std::string& book,
                                              const text::Document& document) {
  std::vector<text::Answer> answers;
  for (store::Answer& stored : store::load_answers(transaction, book, store::AnswerState::active)) {
    answers.push_back(to_placed(document, std::move(stored)));
  }
  return answers;
}

std::vector<text::Answer> in_text_order(std::vector<text::Answer> answers) {
  std::ranges::sort(answers, {}, [](const text::Answer& answer) { return answer.record.range; });
  return answers;
}

std::vector<std::int64_t> answers_overlapping(store::Transaction& transaction,
                                              const std::string& book,
                                              const text::Document& document,
                                              std::vector<text::Range> ranges) {
  const text::RangeUnion covered(std::move(ranges));
  std::vector<std::int64_t> ids;
  for (const store::Standing& answer : store::load_standings(transaction, book, align::kAnswer)) {
    if (!answer.stands || !answer.place) continue;
    if (covered.overlaps(document.range(*answer.place))) ids.push_back(answer.id);
  }
  return ids;
}

}  // namespace listreader::app
