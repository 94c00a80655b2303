#include <algorithm>

#include "app/books/book_row.hpp"
#include "app/labelling/unanswered.hpp"
#include "app/questions.hpp"
#include "form/label.hpp"
#include "store/runs.hpp"
#include "text/token.hpp"

namespace listreader::app {
namespace {

bool has_unlabelled_word(const text::Document& document, const text::Record& record) {
  const auto has_word = [&](text::Range range) {
    return std::ranges::any_of(document.characters(range), [](char32_t character) {
      const text::TokenKind kind = text::kind_of(character);
      return kind == text::TokenKind::word || kind == text::TokenKind::numeral;
    });
  };
  text::Offset gap = record.range.begin;
  for (const text::Field& field : record.fields) {
    if (has_word({gap, field.range.begin})) return true;
    gap = field.range.end;
  }
  return has_word({gap, record.range.end});
}

// What was not a record can only have become one of a new type.
bool may_gain_field(const text::Answer& answer, const std::vector<std::string>& leaves) {
  const auto& unasked = answer.unasked_labels;
  return std::ranges::any_of(unasked, [&](const std::string& added) {
    if (std::ranges::count(leaves, added) == 0) return false;
    const std::string_view type = form::record_type_of(added);
    if (!answer.record.fields.empty()) return form::is_within(answer.record.fields[0].label, type);
    return std::ranges::all_of(leaves, [&](const std::string& leaf) {
      return !form::is_within(leaf, type) || std::ranges::count(unasked, leaf) > 0;
    });
  });
}

bool is_in_scope(const text::Document& document, text::Range range, const methods::Scope& scope) {
  const auto overlaps = [&](text::Range skipped) { return skipped.overlaps(range); };
  return std::ranges::none_of(scope.skipped, overlaps) &&
         (scope.pages.empty() ||
          std::ranges::binary_search(scope.pages, document.position(range.begin).page));
}

// Oldest first.
std::vector<text::Answer> answers_to_revisit(const OpenBook& book, const methods::Scope& scope) {
  const std::vector<std::string> leaves = form::leaf_labels(book.form());
  std::vector<text::Answer> answers;
  for (const text::Answer& answer : book.answers()) {
    if (may_gain_field(answer, leaves) && has_unlabelled_word(book.document(), answer.record) &&
        is_in_scope(book.document(), answer.record.range, scope)) {
      answers.push_back(answer);
    }
  }
  return answers;
}

}  // namespace

std::optional<Question> next_question(OpenBook& book, const methods::Scope& scope) {
  const int page_count = book.row().page_count;
  if (!scope.pages.empty() && scope.pages.front() > page_count) {
    throw io::Error("'{}' has only {} pages; ask for pages that it has", book.name(), page_count);
  }
  if (const auto revisits = answers_to_revisit(book, scope); !revisits.empty()) {
    return Question{revisits[0].record, revisits[0].unasked_labels,
                    static_cast<int>(revisits.size())};
  }
  methods::Scope within = scope;
  std::erase_if(within.pages, [&](int page) { return page > page_count; });
  const auto asked = book.extractor().next_question(within);
  return asked ? std::optional(Question{{asked->range, asked->suggestion}}) : std::nullopt;
}

LabellingStep confirm_revisits(OpenBook& book, const methods::Scope& scope) {
  formats::AnswerFile unchanged;
  for (text::Answer& answer : answers_to_revisit(book, scope))
    unchanged.records.push_back(std::move(answer.record));
  return store_answers(book, unchanged);
}

void note_estimate(OpenBook& book, std::optional<double> accuracy) {
  if (!accuracy) return;
  store::Transaction transaction(database_of(book), store::Access::write);
  const store::Revision now = store::lock_book(transaction, book.name()).revision;
  const store::Revision then = book.row().revision;
  // A quick user has answered again by now. The point still counts, unless a later one is in.
  const auto is_later = [&](const store::Estimate& point) {
    return point.revision.book > then.book || point.revision == now;
  };
  if (now != then && std::ranges::any_of(store::load_estimates(transaction, book.name()), is_later))
    return;
  store::save_estimate(transaction, book.name(),
                       {count_labels(book), static_cast<float>(*accuracy), then});
  transaction.commit();
}

Estimate estimate(OpenBook& book, text::Range shown) {
  const entries::Assembler assembler = book.assemble(OpenBook::Afterwards::keep_extractor);
  note_estimate(book, assembler.estimated_accuracy());
  Estimate made{assembler.estimated_accuracy(), find_unanswered(book, assembler)};
  for (std::size_t at = 0; at < assembler.size(); ++at) {
    if (shown.overlaps(assembler.brief(at).record->range))
      made.entries.push_back(assembler.entry(at));
  }
  return made;
}

std::vector<CurvePoint> learning_curve(const OpenBook& book) {
  std::vector<CurvePoint> curve;
  for (const store::Estimate& point :
       store::read(database_of(book), store::load_estimates, book.name())) {
    curve.push_back({point.labels, point.accuracy});
  }
  return curve;
}

}  // namespace listreader::app
