#include <algorithm>
#include <map>

#include "app/library/session.hpp"
#include "app/linking/series_work.hpp"
#include "app/linking/stored_people.hpp"
#include "app/runs/record_keys.hpp"
#include "app/work.hpp"
#include "formats/work_file.hpp"
#include "store/answers.hpp"
#include "store/forms.hpp"
#include "store/history.hpp"

namespace listreader::app {
namespace {

std::vector<store::Book> books_to_save(store::Transaction& transaction, const std::string& name) {
  const std::optional<store::Book> named = store::find_book(transaction, name);
  const std::string series = named ? named->series : name;
  std::vector<store::Book> books = store::list_books(transaction);
  std::erase_if(books, [&](const store::Book& book) { return book.series != series; });
  if (series.empty() || books.empty()) return {store::get_book(transaction, name)};
  return books;
}

// Adds its decisions by their ids, which keep the order in which a series' answers were given.
formats::SavedBook save_book_work(store::Transaction& transaction, const store::Book& book,
                                  std::map<std::int64_t, formats::SavedDecision>& decisions) {
  formats::SavedBook saved{book.name,        book.metadata, book.method, book.conflate_lower_case,
                           book.text_digest, book.edition};
  if (book.edition > 1) {
    for (auto& [key, span] : keys_in_use(transaction, book)) saved.keys[key] = span;
  }
  std::map<std::string, bool> is_sought{{book.text_digest, true}};
  for (store::Decision& decision : store::load_decisions(transaction, book.name, "")) {
    if (!decision.stands) continue;
    const std::string digest = decision.given.text_digest;
    decisions[decision.id] = {book.name, std::move(decision.given)};
    if (std::exchange(is_sought[digest], true)) continue;
    if (const auto earlier = store::load_earlier_text(transaction, book.name, digest)) {
      for (const text::Page& page : earlier->pages())
        saved.earlier_texts[digest].push_back(page.text);
    }
  }
  for (const auto state : {store::AnswerState::active, store::AnswerState::unplaced}) {
    for (store::Answer& answer : store::load_answers(transaction, book.name, state)) {
      decisions.at(answer.id).unasked_labels = std::move(answer.unasked_labels);
    }
  }
  return saved;
}

}  // namespace

SavedWork save_work(Library& library, const std::string& name) {
  store::Transaction transaction(database_of(library), store::Access::read);
  const std::vector<store::Book> books = books_to_save(transaction, name);
  formats::WorkFile work{books[0].series, store::load_form(transaction, books[0])};
  std::map<std::int64_t, formats::SavedDecision> decisions;
  for (const store::Book& book : books) {
    work.books.push_back(save_book_work(transaction, book, decisions));
  }
  work.series_decisions = standing_decisions(transaction, work.series);
  work.identifiers = unusual_identifiers(transaction, work.series);
  int answers = 0;
  for (auto& [id, decision] : decisions) {
    answers += decision.given.kind == align::kAnswer ? 1 : 0;
    work.decisions.push_back(std::move(decision));
  }
  return {formats::write_work_file(work), static_cast<int>(books.size()), answers};
}

bool may_replace(const SavedWork& saved, std::string_view earlier_file) {
  formats::WorkFile earlier;
  try {
    earlier = formats::read_work_file(earlier_file, "");
  } catch (const io::Error&) {
    return false;  // it may be a newer release's, or be mended by hand
  }
  const formats::WorkFile later = formats::read_work_file(saved.content, "the saved work");
  const auto has_work = [](const formats::WorkFile& work, const formats::SavedBook& book) {
    return std::ranges::count(work.decisions, book.name, &formats::SavedDecision::book) > 0;
  };
  if (earlier.series_decisions.size() > 0 && later.series_decisions.size() == 0) return false;
  return std::ranges::all_of(earlier.books, [&](const formats::SavedBook& old) {
    return !has_work(earlier, old) ||
           std::ranges::any_of(later.books, [&](const formats::SavedBook& book) {
             return (book.name == old.name || book.text_digest == old.text_digest) &&
                    has_work(later, book);
           });
  });
}

}  // namespace listreader::app
