// A book's form, which is its series' form if it has a series.
#pragma once

#include <string>

#include "form/form.hpp"
#include "store/books.hpp"

namespace listreader::app {

/// The declared form, or else the one that the answers imply.
form::Form current_form(store::Transaction& transaction, const store::Book& book);

/// Throws unless the form has a place for every answer of the book and its series.
void check_answers_fit(store::Transaction& transaction, const store::Book& book,
                       const form::Form& form);

/// Declares the form, which must have a place for every answer. The answers so far count as silent
/// on the fields that it adds. An inferred form takes the declared one away. The book is locked.
/// Returns whether the form changed.
bool declare_form(store::Transaction& transaction, const store::Book& book, const form::Form& form);

/// Moves a locked book, with its answers, into a series or (with an empty name) out of one. It
/// takes the series' form, which must have a place for its answers. A series with none takes the
/// book's.
void move_to_series(store::Transaction& transaction, store::Book& book, const std::string& series);

}  // namespace listreader::app
