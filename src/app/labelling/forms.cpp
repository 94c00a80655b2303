#include <algorithm>
#include <filesystem>

#include "app/forms.hpp"
#include "app/labelling/form_revision.hpp"
#include "app/labelling/form_summary.hpp"
#include "app/labelling/stored_forms.hpp"
#include "app/library/session.hpp"
#include "form/form_file.hpp"
#include "io/charset.hpp"
#include "io/compression.hpp"
#include "io/digest.hpp"
#include "io/strings.hpp"
#include "rdf/shapes.hpp"
#include "store/forms.hpp"

namespace listreader::app {
namespace {

BookForm load_book_form(store::Transaction& transaction, const store::Book& book) {
  form::Form form = current_form(transaction, book);
  std::string version = io::Digest().add(form::to_json(form)).hex();
  return {std::move(form), std::move(version), store::labels_in_use(transaction, book),
          store::load_field_moves(transaction, book.name)};
}

// No other book of the series can then change the form between reading and revising it.
store::Book lock_form(store::Transaction& transaction, const std::string& name) {
  store::Book book = store::lock_book(transaction, name);
  store::touch_shared_work(transaction, book);
  return book;
}

// Returns the step's number, or 0 if the form is as it was.
int revise_as_step(store::Transaction& transaction, const store::Book& book, const form::Form& form,
                   const Moves& moves) {
  const std::string summary = summarize_revision(current_form(transaction, book), form, moves);
  const std::string before = store::load_form(transaction, book);
  store_revision(transaction, book, form, moves);
  const std::string after = store::load_form(transaction, book);
  const auto stays = [](const auto& move) { return move.first == move.second; };
  if (before == after && std::ranges::all_of(moves, stays)) return 0;
  const int step = store::add_step(transaction, book.name, summary, {}, {});
  store::save_form_change(transaction, book.name, step, {before, after, book.series, moves});
  return step;
}

}  // namespace

form::Form read_form(const std::string& name_or_path) {
  const std::string extension = io::format_extension(name_or_path);
  if (extension == ".ttl" || extension == ".shacl" || extension == ".nt") {
    return rdf::read_shapes(io::read_text(name_or_path), name_or_path);
  }
  return form::load_form(name_or_path);
}

BookForm book_form(Library& library, const std::string& book) {
  store::Transaction transaction(database_of(library), store::Access::read);
  return load_book_form(transaction, store::get_book(transaction, book));
}

std::vector<Moves> field_moves(Library& library, const std::string& book) {
  return store::read(database_of(library), store::load_field_moves, book);
}

void set_form(Library& library, const std::string& book, const form::Form& form) {
  store::write(database_of(library), [&](store::Transaction& transaction) {
    const store::Book locked = store::lock_book(transaction, book);
    const std::string before = store::load_form(transaction, locked);
    if (!declare_form(transaction, locked, form)) return;
    const int step = store::add_step(transaction, book, summarize_revision({}, form, {}), {}, {});
    store::save_form_change(transaction, book, step,
                            {before, store::load_form(transaction, locked), locked.series});
  });
}

RevisedForm revise_form(Library& library, const std::string& book, const form::Form& form,
                        const Moves& moves, const std::string& version) {
  return store::write(database_of(library), [&](store::Transaction& transaction) {
    const store::Book locked = lock_form(transaction, book);
    if (load_book_form(transaction, locked).version != version) {
      throw io::Conflict("the form has been changed elsewhere, so this change was not made");
    }
    const int step = revise_as_step(transaction, locked, form, moves);
    return RevisedForm{load_book_form(transaction, locked), step};
  });
}

void rename_field(Library& library, const std::string& book, std::string_view path,
                  std::string_view new_name) {
  store::write(database_of(library), [&](store::Transaction& transaction) {
    const store::Book locked = lock_form(transaction, book);
    form::Form before = current_form(transaction, locked);
    form::Form after = before;
    form::rename_field(after, path, new_name);
    Moves moves;
    form::for_each_node(before.records, [&](const form::Node&, const std::string& old_path) {
      moves[old_path] = form::relabel(old_path, path, new_name);
    });
    revise_as_step(transaction, locked, after, moves);
  });
}

}  // namespace listreader::app
