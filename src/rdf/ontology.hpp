// Vocabularies: our own, and the one that a form implies.
#pragma once

#include <string_view>

#include "form/form.hpp"
#include "io/sink.hpp"
#include "rdf/names.hpp"
#include "rdf/triple_writer.hpp"

namespace listreader::rdf {

/// ontologies/listreader.ttl, to be published as Names::vocabulary_graph().
std::string_view vocabulary_turtle();

/// The form's classes and properties in OWL, to be published as Names::form(its name).
void write_ontology(io::Sink& sink, const form::Form& form, const Names& names = {},
                    Syntax syntax = Syntax::turtle);

}  // namespace listreader::rdf
