#include "rdf/shape_graph.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <set>

#include "form/label.hpp"
#include "rdf/vocabulary.hpp"
#include "text/unicode.hpp"

namespace listreader::rdf {
namespace {

/// "date of birth" becomes DateOfBirth.
std::string joined_words(std::string_view words) {
  std::u32string name;
  bool starts_word = true;
  for (const char32_t character : text::to_code_points(words)) {
    const auto code = static_cast<UChar32>(character);
    const bool is_kept = u_isalnum(code) || (U_GET_GC_MASK(code) & U_GC_M_MASK) != 0;
    if (is_kept) name += starts_word ? static_cast<char32_t>(u_toupper(code)) : character;
    starts_word = !is_kept;
  }
  return text::to_utf8(name);
}

std::string local_name(Shape node) {
  const std::string iri = Graph::is_iri(node) ? Graph::text(node) : "";
  return iri.substr(iri.find_last_of("#/:") + 1);
}

}  // namespace

std::vector<Shape> in_order(const Graph& graph, std::vector<Shape> shapes) {
  std::ranges::stable_sort(shapes, {}, [&](Shape shape) {
    const std::string order = Graph::text(graph.object(shape, kSh / "order"));
    const double number = std::strtod(order.c_str(), nullptr);
    return order.empty() || std::isnan(number) ? HUGE_VAL : number;
  });
  return shapes;
}

std::vector<Shape> with_included(const Graph& graph, std::vector<Shape> shapes, bool follow_node) {
  for (std::size_t next = 0; next < shapes.size(); ++next) {
    std::vector<Shape> included;
    if (follow_node) included = graph.objects(shapes[next], kSh / "node");
    for (const std::string_view joint : {"and", "or", "xone"}) {
      for (const Shape list : graph.objects(shapes[next], kSh / joint)) {
        std::ranges::copy(graph.members(list), std::back_inserter(included));
      }
    }
    for (const Shape one : included) {
      if (std::ranges::find(shapes, one) == shapes.end()) shapes.push_back(one);
    }
  }
  return shapes;
}

std::vector<Shape> shapes_of_values(const Graph& graph, Shape property) {
  if (const Shape own = graph.object(property, kLr / "shape")) return {own};
  std::vector<Shape> shapes;
  for (const Shape option : with_included(graph, {property}, false)) {
    if (graph.object(option, kSh / "property") != nullptr) shapes.push_back(option);
    std::ranges::copy(graph.objects(option, kSh / "node"), std::back_inserter(shapes));
    if (!shapes.empty()) break;
    for (const Shape type : graph.objects(option, kSh / "class")) {
      std::ranges::copy(graph.subjects(kSh / "targetClass", type), std::back_inserter(shapes));
      if (graph.object(type, kSh / "property") != nullptr) shapes.push_back(type);
    }
  }
  return shapes;
}

std::vector<Shape> record_shapes(const Graph& graph) {
  std::vector<Shape> candidates = graph.subjects(kSh / "property", nullptr);
  for (const Shape shape : graph.subjects(kSh / "targetClass", nullptr)) {
    if (graph.object(shape, kSh / "property") == nullptr) candidates.push_back(shape);
  }
  std::erase_if(candidates,
                [&](Shape shape) { return graph.object(shape, kSh / "path") != nullptr; });
  std::vector<Shape> roots;
  std::set<Shape> reached;
  for (const Shape candidate : candidates) {
    if (reached.contains(candidate)) continue;
    std::set<Shape> inner;
    for (std::vector<Shape> open{candidate}; !open.empty();) {
      const Shape shape = open.back();
      open.pop_back();
      if (!inner.insert(shape).second || reached.contains(shape)) continue;
      std::ranges::copy(with_included(graph, {shape}, true), std::back_inserter(open));
      for (const Shape property : graph.objects(shape, kSh / "property")) {
        std::ranges::copy(shapes_of_values(graph, property), std::back_inserter(open));
      }
    }
    std::erase_if(roots, [&](Shape root) { return inner.contains(root); });
    roots.push_back(candidate);
    reached.merge(inner);
  }
  const std::set<Shape> outermost(roots.begin(), roots.end());
  std::ranges::copy_if(candidates, std::back_inserter(roots), [&](Shape shape) {
    return !outermost.contains(shape) && graph.object(shape, kSh / "targetClass") != nullptr;
  });
  return roots;
}

bool is_class(const Graph& graph, Shape shape) {
  return Graph::is_iri(shape) && std::ranges::any_of(graph.objects(shape, kType), [](Shape type) {
           return Graph::text(type) == (kRdfs / "Class").text() ||
                  Graph::text(type) == (kOwl / "Class").text();
         });
}

std::string name_of(const Graph& graph, Shape shape) {
  std::string given = Graph::text(graph.object(shape, kSh / "name"));
  if (form::is_field_name(given) && !graph.instances(kLr / "Form").empty()) return given;
  std::string own = local_name(shape);
  if (own.ends_with("Shape")) own.resize(own.size() - std::string_view("Shape").size());
  for (const std::string& words : {given, local_name(graph.object(shape, kSh / "path")),
                                   local_name(graph.object(shape, kSh / "targetClass")), own}) {
    if (std::string name = joined_words(words); form::is_field_name(name)) return name;
  }
  return "Field";
}

void add_sibling(std::vector<form::Node>& siblings, form::Node node) {
  const std::string stem = node.name;
  for (int number = 2; std::ranges::find(siblings, node.name, &form::Node::name) != siblings.end();
       ++number) {
    node.name = stem + std::to_string(number);
  }
  siblings.push_back(std::move(node));
}

form::ValueType type_of(std::string_view datatype) {
  if (!datatype.starts_with(kXsd.text())) return form::ValueType::text;
  const std::string_view name = datatype.substr(kXsd.text().size());
  if (name == "date" || name == "dateTime" || name == "gYearMonth" || name == "gMonthDay") {
    return form::ValueType::date;
  }
  if (name == "gYear") return form::ValueType::year;
  if (name == "gMonth") return form::ValueType::month;
  if (name == "gDay") return form::ValueType::day;
  const bool is_integer = name == "integer" || name.ends_with("Integer") || name == "int" ||
                          name == "long" || name == "short";
  return is_integer ? form::ValueType::integer : form::ValueType::text;
}

}  // namespace listreader::rdf
