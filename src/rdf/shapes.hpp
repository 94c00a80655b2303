// Forms as SHACL, and SHACL as forms.
#pragma once

#include <string_view>

#include "form/form.hpp"
#include "io/sink.hpp"
#include "rdf/names.hpp"
#include "rdf/triple_writer.hpp"

namespace listreader::rdf {

/// Shapes that every export with this form and these names conforms to.
void write_shapes(io::Sink& sink, const form::Form& form, const Names& names = {},
                  Syntax syntax = Syntax::turtle);

/// The form that shapes in Turtle describe: those of write_shapes, or anyone's. Messages call the
/// text `file_name`.
form::Form read_shapes(std::string_view turtle, std::string_view file_name);

}  // namespace listreader::rdf
