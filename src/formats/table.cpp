#include "formats/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "form/label.hpp"
#include "values/typed_value.hpp"

namespace listreader::formats {
namespace {

/// Sorts as the form does, with each repeat of a group kept together.
using ColumnOrder = std::vector<std::tuple<std::size_t, std::string, int>>;

ColumnOrder column_order(const form::Form& form, const std::string& label) {
  static const std::vector<form::Node> kNone;
  ColumnOrder order;
  const std::vector<form::Node>* nodes = &form.records;
  for (const form::Step& step : form::parse_label(label)) {
    const auto node = std::ranges::find(*nodes, step.name, &form::Node::name);
    order.emplace_back(node - nodes->begin(), step.name, step.subscript);
    nodes = node == nodes->end() ? &kNone : &node->fields;
  }
  return order;
}

/// The label of the date or age that a label is or is a part of; empty if there is none.
std::string typed_label_of(const form::Form& form, const std::string& label) {
  for (const std::string_view path : {std::string_view(label), form::holder_of(label)}) {
    const form::Node* node = form.find(path);
    if (node != nullptr && (node->type == form::ValueType::date || values::is_age(*node)))
      return std::string(path);
  }
  return {};
}

std::string three_decimals(float share) { return fmt::format("{:.3f}", share); }

}  // namespace

Table::Table(const Contents& contents) : contents_(contents), tree_(contents.form) {
  if (contents.is_series) {
    add_column("book");
    add_column("year", true);
  }
  add_column("key");
  add_column("page", true);
  if (contents.is_series || contents.is_linked) {
    add_column("person");
    add_column("link_probability", true);
  }
  add_column("type");
  add_field_columns();
  for (const std::string& object : contents.linked_objects) {
    person_of_[object] = add_column(object + " (person)");
  }
  after_fields_ = columns_.size();
  for (const char* name : {"inherited", "parent", "section"}) add_column(name);
  add_column("confidence", true);
  add_column("text");
  if (contents.has_printed_numbers) add_column("printed_page");
  cells_.resize(columns_.size());
}

std::size_t Table::add_column(std::string name, bool is_number) {
  columns_.push_back({std::move(name), is_number});
  return columns_.size() - 1;
}

void Table::add_field_columns() {
  const form::Form& form = contents_.form;
  std::map<ColumnOrder, std::string> ordered;
  for (const std::string& label : contents_.labels)
    ordered.emplace(column_order(form, label), label);
  for (auto each = ordered.begin(); each != ordered.end(); ++each) {
    const std::string& label = each->second;
    value_of_[label] = add_column(label);
    if (contents_.standards.covers(label)) standard_of_[label] = add_column(label + " (standard)");
    const std::string typed = typed_label_of(form, label);
    const auto next = std::next(each);
    if (typed.empty() || (next != ordered.end() && typed_label_of(form, next->second) == typed)) {
      continue;
    }
    const bool is_age = values::is_age(*form.find(typed));
    typed_of_[typed] = add_column(typed + (is_age ? " (years)" : " (ISO)"), is_age);
  }
}

std::span<const std::string> Table::row(const entries::Entry& entry, const Volume& volume) {
  for (std::string& cell : cells_) cell.clear();
  auto cell = cells_.begin();
  if (contents_.is_series) {
    *cell++ = volume.name;
    *cell++ = volume.metadata.year ? std::to_string(*volume.metadata.year) : "";
  }
  *cell++ = entry.key;
  *cell++ = std::to_string(entry.span.start.page);
  for (const Link& link : volume.links_of(entry)) {
    if (!link.is_own()) {
      cells_[person_of_.at(link.object)] = link.person;
    } else if (cell[0].empty()) {
      cell[0] = link.person;
      if (link.probability) cell[1] = three_decimals(*link.probability);
    }
  }
  if (contents_.is_series || contents_.is_linked) cell += 2;
  if (!entry.fields.empty()) *cell = form::record_type_of(entry.fields[0].label);
  if (entry.heading) *cell = "Heading";
  fill_fields(entry, volume);

  cell = cells_.begin() + static_cast<std::ptrdiff_t>(after_fields_);
  for (const entries::EntryField& field : entry.inherited) {
    cell->append(cell->empty() ? "" : " ") += field.label;
  }
  *++cell = entry.parent_key;
  *++cell = entry.section;
  *++cell = three_decimals(entry.confidence);
  *++cell = entry.text;
  if (contents_.has_printed_numbers) *++cell = volume.printed_page(entry);
  return cells_;
}

void Table::fill_fields(const entries::Entry& entry, const Volume& volume) {
  const auto put = [&](const entries::EntryField& field, bool replaces) {
    const auto add = [&](std::string& cell, std::string_view value) {
      if (replaces) cell.clear();
      cell.append(cell.empty() || value.empty() ? "" : " | ") += value;
    };
    add(cells_[value_of_.at(field.label)], field.value);
    const auto column = standard_of_.find(field.label);
    if (column == standard_of_.end()) return;
    const StandardForm* standard = volume.standard_form(field);
    add(cells_[column->second], standard == nullptr ? std::string_view() : standard->name);
  };
  for (std::size_t at = 0; at < entry.fields.size(); ++at) {
    if (at == 0 || !entries::continues(entry.fields[at - 1], entry.fields[at])) {
      put(entry.fields[at], false);
    }
  }
  for (const entries::EntryField& field : entry.inherited) put(field, true);
  if (typed_of_.empty()) return;
  for (const entries::Object& topic : tree_.build(entry)) fill_typed_cells(topic);
}

void Table::fill_typed_cells(const entries::Object& object) {
  const bool is_age = values::is_age(*object.node);
  if (!is_age && object.node->type != form::ValueType::date) {
    for (const entries::Object& field : object.fields) fill_typed_cells(field);
    return;
  }
  const std::string label(label_of(object));
  std::string& cell = cells_[typed_of_.at(label)];
  if (!is_age) {
    cell = values::iso_date(object.typed);
    return;
  }
  cells_[value_of_.at(label)] += object.typed.unit;
  if (const auto* years = object.typed.find(values::Aspect::exact)) cell = years->lexical;
}

}  // namespace listreader::formats
