#include "form/form.hpp"

#include <algorithm>
#include <utility>

#include "form/label.hpp"
#include "io/error.hpp"

namespace listreader::form {
namespace {

const Node* named(const std::vector<Node>& nodes, std::string_view name) {
  const auto found = std::ranges::find(nodes, name, &Node::name);
  return found == nodes.end() ? nullptr : &*found;
}

std::string names_of(const std::vector<Node>& nodes) {
  constexpr std::size_t kShown = 20;
  std::string names;
  for (std::size_t i = 0; i < std::min(nodes.size(), kShown); ++i) {
    names += (i == 0 ? "" : ", ") + nodes[i].name;
  }
  return nodes.size() > kShown ? names + ", ..." : names;
}

void check_shape(const std::vector<Step>& steps, std::string_view label) {
  if (steps.size() > kMaxDepth) {
    throw io::Error("the label '{:.60}...' has over {} steps; nest it less deeply", label,
                    kMaxDepth);
  }
  if (steps.size() == 1) {
    throw io::Error("the label '{0}' is one name; give a record type and a field, as in Entry.{0}",
                    label);
  }
  if (steps[0].subscript != 1) {
    throw io::Error(
        "the label '{}' has a subscript on its record type; make it a record of its own", label);
  }
}

const Node& declared_field(const Node& holder, const Step& step, std::string_view label) {
  const Node* node = holder.field(step.name);
  if (node == nullptr) {
    throw io::Error(
        "the form has no label '{}': {} has {}; correct the label or add it to the form", label,
        holder.name, holder.fields.empty() ? "no fields" : names_of(holder.fields));
  }
  if (step.subscript > 1 && !node->many) {
    throw io::Error("the form has no label '{}': {} does not repeat; give it 'many: true' there",
                    label, node->name);
  }
  return *node;
}

}  // namespace

const Node* Node::field(std::string_view field_name) const { return named(fields, field_name); }

const Node* Form::find(std::string_view label) const {
  const Node* node = named(records, record_type_of(label));
  for (auto dot = label.find('.'); node != nullptr && dot != std::string_view::npos;
       dot = label.find('.', dot + 1)) {
    node = node->field(record_type_of(label.substr(dot + 1)));
  }
  return node;
}

Node* Form::find(std::string_view label) {
  return const_cast<Node*>(std::as_const(*this).find(label));
}

std::vector<std::string> leaf_labels(const Form& form) {
  std::vector<std::string> labels;
  for_each_node(form.records, [&](const Node& node, const std::string& path) {
    if (node.holds_text() && !holder_of(path).empty()) labels.push_back(path);
  });
  return labels;
}

void check_label(const Form& form, std::string_view label) {
  const std::vector<Step> steps = parse_label(label);
  check_shape(steps, label);
  if (!form.declared) return;
  const Node* node = named(form.records, steps[0].name);
  if (node == nullptr) {
    throw io::Error(
        "the form has no label '{}': its record types are {}; correct the label or add it to the "
        "form",
        label, names_of(form.records));
  }
  for (const Step& step : std::span(steps).subspan(1)) node = &declared_field(*node, step, label);
  if (!node->holds_text()) {
    throw io::Error(
        "the label '{}' is a group; label its fields ({}), or give it 'whole: true' in the form",
        label, names_of(node->fields));
  }
}

std::map<std::string, std::vector<std::string>> seed_values(const Form& form) {
  std::map<std::string, std::vector<std::string>> seeds;
  for_each_node(form.records, [&](const Node& node, const std::string& path) {
    if (!node.seeds.empty()) seeds.emplace(path, node.seeds);
  });
  return seeds;
}

}  // namespace listreader::form
