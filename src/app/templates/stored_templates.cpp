#include "app/templates/stored_templates.hpp"

#include <algorithm>
#include <functional>

#include "app/books/book_row.hpp"
#include "app/labelling/stored_answers.hpp"
#include "app/program.hpp"
#include "app/runs/method.hpp"
#include "app/templates.hpp"
#include "methods/paper/wrapper/labels.hpp"
#include "store/analyses.hpp"
#include "store/records.hpp"
#include "store/runs.hpp"

namespace listreader::app {
namespace {

// The start of the key of any analysis that this program can read and that fits the book's text.
std::string key_of_text(const store::Book& book) {
  return fmt::format("{} {} ", program_id(), book.content_digest);
}

text::Answer as_answer(const text::Document& document, const entries::Entry& entry) {
  text::Answer answer{{document.range(entry.span)}};
  for (const entries::EntryField& field : entry.fields) {
    answer.record.fields.push_back(
        {field.label, document.range({{field.page, field.start}, {field.page, field.end}})});
  }
  return answer;
}

using SemanticLabels = std::vector<wrapper::SemanticLabel>;
using CountVotes = std::function<void(const text::Answer&)>;

// Of whatever templates the locked book has stored. `read_run` gives the records of its latest run,
// but for those of answers that have since been taken back. Without the analysis in the cache it
// does nothing, and gives none.
std::optional<SemanticLabels> label_semantic_ids(
    store::Transaction& transaction, const OpenBook& book,
    const std::function<void(const CountVotes&)>& read_run) {
  std::optional<hmm::PackedAnalysis> analysis = store::load_analysis(
      transaction, book.name(), key_of_text(store::get_book(transaction, book.name())));
  if (!analysis) return std::nullopt;
  wrapper::Ballots ballots;
  const CountVotes count = [&](const text::Answer& answer) {
    ballots.count(analysis->around(answer.record.range), answer);
  };
  bool are_answered = false;
  for (const text::Answer& answer :
       in_text_order(load_active_answers(transaction, book.name(), book.document()))) {
    count(answer);
    are_answered = are_answered || !answer.record.fields.empty();
  }
  if (!are_answered) read_run(count);
  SemanticLabels labels = ballots.labels();
  store::replace_semantic_labels(transaction, book.name(), analysis->around({}).semantic_ids,
                                 labels, are_answered);
  return labels;
}

std::optional<SemanticLabels> label_stored_templates(store::Transaction& transaction,
                                                     const OpenBook& book) {
  return label_semantic_ids(transaction, book, [&](const CountVotes& count) {
    const std::optional<store::Run> run = store::latest_run_of_text(transaction, book.row());
    if (!run) return;
    store::read_entries(transaction, run->id, [&](const entries::Entry& entry) {
      if (!entry.answered) count(as_answer(book.document(), entry));
    });
  });
}

FieldGroupLabels by_field_group(const hmm::Analysis& analysis,
                                std::span<const wrapper::SemanticLabel> labels) {
  FieldGroupLabels groups;
  for (const wrapper::SemanticLabel& each : labels) {
    const std::string& id = analysis.semantic_ids[each.semantic];  // such as A5.2.1.3
    if (each.label.empty() || id.ends_with('+')) continue;
    std::vector<std::string>& known = groups[std::stoi(id.substr(1))];
    if (std::ranges::count(known, each.label) == 0) known.push_back(each.label);
  }
  return groups;
}

}  // namespace

std::string analysis_key(const store::Book& book) {
  const hmm::Options options = induction_options(book.method, book.conflate_lower_case);
  const auto& lower_case = options.conflate_lower_case;
  return fmt::format("{}{} {}", key_of_text(book), static_cast<int>(options.matching),
                     lower_case.has_value() ? fmt::format("{}", *lower_case) : "auto");
}

hmm::Analysis load_or_induce(const OpenBook& book) {
  const std::string key = analysis_key(book.row());
  if (auto stored = store::read(database_of(book), store::load_analysis, book.name(), key)) {
    return std::move(*stored).whole();
  }
  hmm::Analysis induced = hmm::analyse(
      book.document(), induction_options(book.method(), book.row().conflate_lower_case));
  store::Transaction transaction(database_of(book), store::Access::write);
  if (analysis_key(store::lock_book(transaction, book.name())) == key) {
    store::save_analysis(transaction, book.name(), key, book.document(), induced);
    label_stored_templates(transaction, book);
    transaction.commit();
  }
  return induced;
}

void relabel_stored_templates(store::Transaction& transaction, const OpenBook& book,
                              const entries::Assembler& run, bool has_work_changed) {
  const auto read_run = [&](const CountVotes& count) {
    for (std::size_t at = 0; at < run.size(); ++at) {
      if (const auto entry = run.brief(at); !entry.answered) count({*entry.record});
    }
  };
  if (!label_semantic_ids(transaction, book, read_run) && has_work_changed) {
    store::replace_semantic_labels(transaction, book.name(), {}, {}, false);
  }
}

std::optional<std::size_t> store_templates(Library& library, const std::string& name) {
  {
    store::Transaction transaction(database_of(library), store::Access::read);
    const std::string key = analysis_key(store::get_book(transaction, name));
    if (store::analysis_keys(transaction, name)[name] == key) return std::nullopt;
  }
  return load_or_induce(OpenBook(library, name)).templates.size();
}

FieldGroupLabels label_templates(OpenBook& book) {
  const hmm::Analysis& analysis = book.analysis();
  store::Transaction transaction(database_of(book), store::Access::write);
  lock_open_book(transaction, book);
  const std::optional<SemanticLabels> labels = label_stored_templates(transaction, book);
  // Someone else may just have induced it in another way.
  const bool are_of_this =
      store::analysis_keys(transaction, book.name())[book.name()] == analysis_key(book.row());
  transaction.commit();
  return labels && are_of_this ? by_field_group(analysis, *labels) : FieldGroupLabels();
}

}  // namespace listreader::app
