#include <algorithm>

#include "app/books/book_row.hpp"
#include "app/labelling/stored_answers.hpp"
#include "app/review.hpp"
#include "app/runs/record_sifting.hpp"
#include "form/form_file.hpp"
#include "store/pages.hpp"
#include "store/record_search.hpp"
#include "store/records.hpp"
#include "store/runs.hpp"
#include "text/unicode.hpp"
#include "values/value_cleaner.hpp"

namespace listreader::app {
namespace {

// In the order of the numbers.
std::vector<entries::Entry> load_entries(store::Transaction& transaction, const store::Run& run,
                                         const std::vector<int>& numbers) {
  std::vector<store::RecordId> ids;
  ids.reserve(numbers.size());
  for (const int number : numbers) ids.push_back({run.id, number});
  std::vector<entries::Entry> loaded;
  store::read_chosen_entries(transaction, ids,
                             [&](entries::Entry& entry) { loaded.push_back(entry); });
  return loaded;
}

store::FoundRecords sift_records(store::Transaction& transaction, const store::Run& run,
                                 const entries::RecordSearch& search) {
  const bool by_value = search.order == entries::RecordSearch::Order::value;
  if (search.words.empty() && !by_value) return store::search_records(transaction, run.id, search);
  std::vector<int> numbers = store::filter_records(transaction, run.id, search);
  if (!search.words.empty()) {
    keep_those_with(numbers, search.words, store::load_searchable_texts(transaction, run.id));
  }
  if (by_value) {
    sort_by_value(numbers, search, store::form_of(run),
                  store::load_values(transaction, run.id, search.order_labels));
  }
  const int total = static_cast<int>(numbers.size());
  const int first = std::min(search.offset, total);
  const auto page = numbers.begin() + first;
  return {{page, page + std::min(search.limit, total - first)}, total};
}

}  // namespace

FoundRecords find_records(Library& library, const std::string& book,
                          const entries::RecordSearch& search) {
  store::Transaction transaction(database_of(library), store::Access::read);
  const auto run = store::latest_run(transaction, book);
  if (!run) return {};
  const store::FoundRecords found = sift_records(transaction, *run, search);
  return {load_entries(transaction, *run, found.numbers), found.total};
}

FoundRecords find_non_records(const OpenBook& book, const entries::RecordSearch& search) {
  const text::Document& document = book.document();
  const WordFinder finder(search.words);
  FoundRecords found;
  for (const text::Answer& answer : in_text_order(book.answers())) {
    if (!answer.record.fields.empty()) continue;
    std::string printed = document.slice(answer.record.range);
    if (!finder.finds_all_in(printed)) continue;
    const int place = found.total++ - search.offset;
    if (place < 0 || place >= search.limit) continue;
    found.records.push_back(
        {.span = document.span(answer.record.range), .text = std::move(printed), .answered = true});
  }
  return found;
}

std::vector<entries::Entry> records_at(Library& library, const std::string& book,
                                       const std::vector<text::Span>& spans) {
  store::Transaction transaction(database_of(library), store::Access::read);
  const auto run = store::latest_run(transaction, book);
  if (!run) return {};
  return load_entries(transaction, *run, store::records_at(transaction, run->id, spans));
}

std::string value_of(const OpenBook& book, std::string_view printed) {
  return values::ValueCleaner(book.document().characters()).clean(text::to_code_points(printed));
}

std::vector<entries::Entry> records_within(const OpenBook& book, text::Range range) {
  store::Transaction transaction(database_of(book), store::Access::read);
  const auto run = store::latest_run_of_text(transaction, book.row());
  if (!run) return {};
  return load_entries(transaction, *run,
                      store::records_within(transaction, run->id, book.document().span(range)));
}

std::vector<text::Page> pages_with_boxes(const OpenBook& book, int first, int last) {
  std::vector<int> numbers;
  for (int page = first; page <= last; ++page) numbers.push_back(page);
  return store::read(database_of(book), store::load_pages, book.name(), store::PageDetail::boxes,
                     numbers);
}

}  // namespace listreader::app
