// A book's form, which is its series' form if it has a series. Each change is a step of the
// history (history.hpp) of the book that it is made in.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "app/library.hpp"
#include "form/form.hpp"

namespace listreader::app {

/// A ready form by its name, or a file of YAML or of SHACL in Turtle.
form::Form read_form(const std::string& name_or_path);

/// For each node that a revised form keeps, from its old path to its new one.
using Moves = std::map<std::string, std::string>;

struct BookForm {
  form::Form form;  // declared, or else the one that the answers imply
  std::string version;
  std::vector<std::string> labels_in_use;
  std::vector<Moves> moves;  // as field_moves() gives them
};

BookForm book_form(Library& library, const std::string& book);

/// The renames and moves that led to the form, in order, each with only the nodes that it moved.
/// Labels that are kept outside the library follow their fields by these.
std::vector<Moves> field_moves(Library& library, const std::string& book);

/// Declares the form, which must have a place for every answer. The answers so far count as silent
/// on the fields that it adds. An inferred form takes the declared one away.
void set_form(Library& library, const std::string& book, const form::Form& form);

struct RevisedForm {
  BookForm stored;
  int step = 0;  // 0 if nothing changed
};

/// Declares a form whose fields may have been renamed, nested or added; the answers follow their
/// fields. It is an io::Conflict unless the book's form is still that of `version`.
RevisedForm revise_form(Library& library, const std::string& book, const form::Form& form,
                        const Moves& moves, const std::string& version);

/// The revision that renames one field.
void rename_field(Library& library, const std::string& book, std::string_view path,
                  std::string_view new_name);

}  // namespace listreader::app
