#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "app/answers.hpp"
#include "app/books.hpp"
#include "app/labelling/decisions.hpp"
#include "app/labelling/stored_answers.hpp"
#include "app/labelling/stored_forms.hpp"
#include "app/labelling/stored_sections.hpp"
#include "app/labelling/work_details.hpp"
#include "app/library/session.hpp"
#include "app/linking/series_work.hpp"
#include "app/work.hpp"
#include "io/phrases.hpp"
#include "store/answers.hpp"
#include "store/forms.hpp"
#include "store/pages.hpp"

namespace listreader::app {
namespace {

// The saved book that each book of the library is, by its name or else by its text.
using Matches = std::map<std::string, const formats::SavedBook*>;

Matches match_books(store::Transaction& transaction, const formats::WorkFile& work,
                    const std::string& name, std::vector<LoadedWork>& outcomes) {
  const std::vector<store::Book> books = store::list_books(transaction);
  const auto named = std::ranges::find(books, name, &store::Book::name);
  if (named != books.end() && work.books.size() == 1) return {{name, work.books.data()}};
  Matches matches;
  for (const formats::SavedBook& saved : work.books) {
    auto book = std::ranges::find(books, saved.name, &store::Book::name);
    if (book == books.end()) {
      book = std::ranges::find_if(books, [&](const store::Book& each) {
        return each.text_digest == saved.text_digest && !matches.contains(each.name) &&
               std::ranges::count(work.books, each.name, &formats::SavedBook::name) == 0;
      });
    }
    if (book != books.end()) {
      matches[book->name] = &saved;
    } else {
      outcomes.push_back({saved.name, "is not in the library, so its work was not loaded"});
    }
  }
  if (matches.contains(name) || (name == work.series && !matches.empty())) return matches;
  store::get_book(transaction, name);
  throw io::Error("it has no work on '{}'; give the book the name that it had, such as '{}'", name,
                  work.books[0].name);
}

bool is_namesake(const store::Book& book, const formats::SavedBook& saved,
                 const std::string& series) {
  return !book.series.empty() && book.series != series && book.text_digest != saved.text_digest;
}

bool are_the_same(const align::Decision& one, const align::Decision& other) {
  return one.kind == other.kind && one.text_digest == other.text_digest &&
         one.anchored == other.anchored &&
         nlohmann::json::parse(one.detail) == nlohmann::json::parse(other.detail);
}

std::optional<text::Document> saved_text(const formats::SavedBook& saved,
                                         const std::string& digest) {
  const auto found = saved.earlier_texts.find(digest);
  if (found == saved.earlier_texts.end()) return std::nullopt;
  std::vector<text::Page> pages;
  for (const std::string& page : found->second) pages.push_back({page});
  return text::Document(std::move(pages));
}

// Loads the decisions on one locked book.
class DecisionLoader {
 public:
  DecisionLoader(store::Transaction& transaction, const store::Book& book,
                 const formats::SavedBook& saved)
      : transaction_(transaction),
        book_(book),
        saved_(saved),
        document_(store::load_pages(transaction, book.name, store::PageDetail::text)) {
    for (store::Decision& decision : store::load_decisions(transaction, book.name, "")) {
      if (decision.stands) others_.emplace(decision.given.span, std::move(decision));
    }
  }

  // One that stands already stays as it is.
  void take(const formats::SavedDecision& decision, std::int64_t id) {
    has_sections_ |= decision.given.kind == align::kSection;
    for (auto [own, end] = others_.equal_range(decision.given.span); own != end; ++own) {
      if (!are_the_same(own->second.given, decision.given)) continue;
      others_.erase(own);
      shares_work_ = true;
      return;
    }
    change_.added.push_back({{.id = id}, decision.given, decision.unasked_labels});
  }

  // Returns false if the work seems to be another book's, since many files are called ocr.txt.
  bool find_in_text() {
    change_.records = find_places(change_.added, document_, [&](const std::string& digest) {
      auto earlier = saved_text(saved_, digest);
      return earlier ? earlier : store::load_earlier_text(transaction_, book_.name, digest);
    });
    // The start of the first section fits any book.
    const auto tells = [](const store::Decision& each) { return each.given.span != text::Span{}; };
    const auto fits = [&](const store::Decision& each) { return tells(each) && each.place; };
    return saved_.text_digest == book_.text_digest || shares_work_ ||
           std::ranges::none_of(change_.added, tells) || std::ranges::any_of(change_.added, fits);
  }

  LoadedWork store(const std::string& form_before) {
    Change change = std::move(change_);
    retire_replaced(change);
    if (change.empty()) return {book_.name, "it has all of that work already"};
    std::string summary = change.summary = summary_of(change);
    change.form_before = form_before;
    const int step = record_step(transaction_, book_, document_, std::move(change));
    for (const auto& [digest, pages] : saved_.earlier_texts) {
      store::keep_text(transaction_, book_.name,
                       saved_text(saved_, digest).value_or(text::Document()));
    }
    if (has_sections_) derive_sections(transaction_, book_.name, document_);  // with those texts
    const auto unplaced =
        store::load_answers(transaction_, book_.name, store::AnswerState::unplaced);
    if (!unplaced.empty()) {
      summary += "; today's text has no place for " + io::counted(unplaced.size(), "answer");
    }
    return {book_.name, std::move(summary), step};
  }

 private:
  // An answer replaces those that it overlaps, and the file's sections replace the book's.
  void retire_replaced(Change& change) {
    std::vector<text::Range> covered;
    for (const store::Decision& decision : change.added) {
      if (decision.given.kind == align::kAnswer && decision.place) {
        covered.push_back(document_.range(*decision.place));
      }
    }
    const auto overlapped = answers_overlapping(transaction_, book_.name, document_, covered);
    for (const auto& [span, other] : others_) {
      if (other.given.kind == align::kSection ? has_sections_
                                              : std::ranges::binary_search(overlapped, other.id)) {
        change.retired.push_back(other.id);
      }
    }
  }

  std::string summary_of(const Change& change) const {
    const auto answers = std::ranges::count_if(
        change.added, [](const auto& each) { return each.given.kind == align::kAnswer; });
    return fmt::format(
        "loaded {}{}{}", io::counted(answers, "answer"), has_sections_ ? " and the sections" : "",
        change.retired.empty()
            ? ""
            : ", in place of " + io::counted(change.retired.size(), "earlier decision"));
  }

  store::Transaction& transaction_;
  const store::Book& book_;
  const formats::SavedBook& saved_;
  text::Document document_;
  std::multimap<text::Span, store::Decision> others_;  // that stand, and are not in the file
  Change change_;
  bool shares_work_ = false;
  bool has_sections_ = false;
};

std::vector<LoadedWork> load_work_file(store::Transaction& transaction,
                                       const formats::WorkFile& work, const std::string& name) {
  std::vector<LoadedWork> outcomes;
  const Matches matches = match_books(transaction, work, name, outcomes);
  for (const auto& match : matches) store::lock_book(transaction, match.first);
  const auto ids = store::new_decision_ids(transaction, work.decisions.size());
  for (const auto& [book_name, saved] : matches) {
    store::Book book = store::get_book(transaction, book_name);
    const bool is_fresh = !store::has_decisions(transaction, book_name);
    if (!is_fresh && book_name != name && matches.contains(name)) {
      outcomes.push_back({book_name, "has work of its own, and was left as it is"});
      continue;
    }
    store::touch_shared_work(transaction, book);
    DecisionLoader loader(transaction, book, *saved);
    for (std::size_t at = 0; at < ids.size(); ++at) {
      if (work.decisions[at].book == saved->name) loader.take(work.decisions[at], ids[at]);
    }
    const bool fits = loader.find_in_text();
    if (!fits && book_name == name) {
      throw io::Error("none of its work on '{}' fits the text of '{}'; load it beside its own book",
                      saved->name, name);
    }
    if (!fits || (book_name != name && is_namesake(book, *saved, work.series))) {
      outcomes.push_back({book_name, "seems to be another book, and was left as it is"});
      continue;
    }
    if (is_fresh) load_details(transaction, book, *saved, work.series);
    const std::string form_before = store::load_form(transaction, book);
    const bool has_its_form = load_form(transaction, book, work);
    outcomes.push_back(loader.store(form_before));
    if (!has_its_form) {
      outcomes.back().outcome += "; it keeps its own form, which differs from the file's";
    }
  }
  BooksHere names;
  for (const auto& [book_name, saved] : matches) {
    const store::Book book = store::get_book(transaction, book_name);
    names[saved->name] = {book_name,
                          book.text_digest == saved->text_digest && book.edition == saved->edition};
  }
  const std::string series =
      store::get_book(transaction, matches.contains(name) ? name : matches.begin()->first).series;
  load_identifiers(transaction, series, work.identifiers, names);
  if (work.series_decisions.size() > 0) {
    outcomes.push_back({series.empty() ? name : series,
                        load_series_work(transaction, series, work.series_decisions, names)});
  }
  return outcomes;
}

}  // namespace

std::vector<LoadedWork> load_work(Library& library, const std::string& name,
                                  std::string_view content, std::string_view file_name) {
  if (content.find_first_not_of(" \n") == std::string_view::npos) {
    throw io::Error("{} is empty; use another copy", file_name);
  }
  if (!formats::is_work_file(content)) {
    OpenBook book(library, name);
    const auto answers = formats::read_answers(content, file_name, book.document(), book.form());
    const LabellingStep step = store_answers(book, answers);
    return {{name, describe(step), step.number}};
  }
  const formats::WorkFile work = formats::read_work_file(content, file_name);
  try {
    return store::write(database_of(library), load_work_file, work, name);
  } catch (const io::Unavailable&) {
    throw;
  } catch (const io::Error& error) {
    throw error.within(file_name);
  }
}

}  // namespace listreader::app
