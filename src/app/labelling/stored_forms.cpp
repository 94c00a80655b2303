#include <set>

#include <utility>

#include "app/labelling/stored_forms.hpp"
#include "app/linking/series_work.hpp"
#include "form/form_file.hpp"
#include "store/answers.hpp"
#include "store/forms.hpp"

namespace listreader::app {
namespace {

// Those that only `other` has.
std::vector<std::string> labels_beyond(const form::Form& form, const form::Form& other) {
  if (!form.declared || !other.declared) return {};
  const std::vector<std::string> labels = form::leaf_labels(form);
  const std::set<std::string> known(labels.begin(), labels.end());
  std::vector<std::string> beyond = form::leaf_labels(other);
  std::erase_if(beyond, [&](const std::string& label) { return known.contains(label); });
  return beyond;
}

// The first that answers use and the form has no place for, or else empty.
std::string misfit_label(store::Transaction& transaction, const store::Book& book,
                         const form::Form& form) {
  for (const std::string& label : store::labels_in_use(transaction, book)) {
    try {
      form::check_label(form, label);
    } catch (const io::Error&) {
      return label;
    }
  }
  return {};
}

}  // namespace

form::Form current_form(store::Transaction& transaction, const store::Book& book) {
  const std::string definition = store::load_form(transaction, book);
  if (!definition.empty()) return form::parse_form(definition, "the stored form");
  form::Form inferred = form::infer_form(store::labels_in_use(transaction, book));
  inferred.name = book.series.empty() ? book.name : book.series;
  return inferred;
}

void check_answers_fit(store::Transaction& transaction, const store::Book& book,
                       const form::Form& form) {
  const std::string label = misfit_label(transaction, book, form);
  if (label.empty()) return;
  throw io::Error(io::Remedy::keep_answered_field,
                  "the form '{}' has no place for {}, which answers use", form.name, label);
}

bool declare_form(store::Transaction& transaction, const store::Book& book,
                  const form::Form& form) {
  const std::string definition = form.declared ? form::to_yaml(form) : "";
  if (definition == store::load_form(transaction, book)) return false;
  store::touch_shared_work(transaction, book);
  check_answers_fit(transaction, book, form);
  const form::Form earlier = current_form(transaction, book);
  store::mark_unasked(transaction, book, labels_beyond(earlier, form));
  store::unmark_unasked(transaction, book, labels_beyond(form, earlier));
  store::save_form(transaction, book, definition);
  return true;
}

void move_to_series(store::Transaction& transaction, store::Book& book, const std::string& series) {
  if (book.series == series) return;
  if (!book.series.empty()) store::touch_shared_work(transaction, book);
  const form::Form own = current_form(transaction, book);
  if (book.series.empty()) store::save_form(transaction, book, "");
  const std::string left = std::exchange(book.series, series);
  store::save_book(transaction, book);
  hand_on_series_work(transaction, left, series);
  if (!store::has_answers(transaction, book.name) && !own.declared) return;

  store::touch_shared_work(transaction, book);
  const form::Form shared = current_form(transaction, book);
  if (!shared.declared) {
    declare_form(transaction, book, own);
    return;
  }
  if (const std::string label = misfit_label(transaction, book, shared); !label.empty()) {
    throw io::Error(
        io::Remedy::share_form,
        "the form of the series '{}' has no place for {}, which the answers of '{}' use", series,
        label, book.name);
  }
  store::mark_unasked(transaction, {.name = book.name}, labels_beyond(own, shared));
}

}  // namespace listreader::app
