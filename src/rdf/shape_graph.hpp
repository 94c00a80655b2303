// Finding one's way among SHACL shapes as other people write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "form/form.hpp"
#include "rdf/graph.hpp"

namespace listreader::rdf {

using Shape = Graph::Node;

/// By sh:order; those without one come last, as they were.
std::vector<Shape> in_order(const Graph& graph, std::vector<Shape> shapes);

/// The shapes, and those that they include by sh:and, sh:or, sh:xone and, if asked, sh:node.
std::vector<Shape> with_included(const Graph& graph, std::vector<Shape> shapes, bool follow_node);

/// The node shapes of a property shape's values.
std::vector<Shape> shapes_of_values(const Graph& graph, Shape property);

/// The node shapes that no other holds or includes (of a circle, the first), and then the others
/// that have a target class.
std::vector<Shape> record_shapes(const Graph& graph);

/// Whether the shape is a class, and so its own target.
bool is_class(const Graph& graph, Shape shape);

/// A field name from sh:name, or else from the path, the target class or the shape's own IRI.
std::string name_of(const Graph& graph, Shape shape);

/// Numbers the node's name if a sibling has it.
void add_sibling(std::vector<form::Node>& siblings, form::Node node);

form::ValueType type_of(std::string_view datatype);

}  // namespace listreader::rdf
