#include "entries/object_tree.hpp"

#include <algorithm>

#include "form/label.hpp"
#include "io/error.hpp"

namespace listreader::entries {
namespace {

void append_to_text(std::string& text, std::string_view words) {
  if (!text.empty() && !words.empty()) text += ' ';
  text += words;
}

std::string text_of_pieces(std::span<const Piece> pieces) {
  std::string text;
  const EntryField* previous = nullptr;
  for (const Piece& piece : pieces) {
    if (piece.inherited) {
      text = piece.field->value;
    } else if (previous == nullptr || !continues(*previous, *piece.field)) {
      append_to_text(text, piece.field->value);
    }
    previous = piece.field;
  }
  return text;
}

/// How many pieces share the first one's step at `depth`.
std::size_t size_of_first_object(std::span<const Piece> pieces, std::size_t depth) {
  std::size_t count = 1;
  while (count < pieces.size() && pieces[count].steps[depth] == pieces[0].steps[depth]) ++count;
  return count;
}

bool stands_apart(const form::Node& node) {
  return !node.fields.empty() && !node.merged && node.type != form::ValueType::date;
}

}  // namespace

std::string_view label_of(const Object& object) {
  return object.pieces.empty() ? form::holder_of(label_of(object.fields.front()))
                               : object.pieces.front().field->label;
}

ObjectTree::ObjectTree(const form::Form& form) : form_(form) {
  form::for_each_node(form.records, [&](const form::Node& node, const std::string&) {
    orders_.emplace(&node, static_cast<int>(orders_.size()));
  });
}

std::span<const FormStep> ObjectTree::steps_of(const std::string& label) {
  if (const auto known = steps_.find(label); known != steps_.end()) return known->second;
  std::vector<FormStep> steps;
  std::string path;
  for (const form::Step& step : form::parse_label(label)) {
    path += path.empty() ? step.name : '.' + step.name;
    const form::Node* node = form_.find(path);
    if (node == nullptr) {
      throw io::Error("form {}: it has no field {}; add the field, or extract the book again",
                      form_.name, path);
    }
    steps.push_back({node, orders_.at(node), node->many || steps.empty() ? step.subscript : 1});
  }
  return steps_.emplace(label, std::move(steps)).first->second;
}

std::span<const Object> ObjectTree::build(const Entry& entry) {
  contexts_.reset(entry);
  pieces_.clear();
  for (const auto& field : entry.fields) pieces_.push_back({&field, false, steps_of(field.label)});
  for (const auto& field : entry.inherited)
    pieces_.push_back({&field, true, steps_of(field.label)});
  std::ranges::stable_sort(pieces_, [](const Piece& left, const Piece& right) {
    return std::ranges::lexicographical_compare(
        left.steps, right.steps, [](FormStep a, FormStep b) {
          return std::pair(a.order, a.subscript) < std::pair(b.order, b.subscript);
        });
  });
  std::size_t step_count = 0;
  for (const Piece& piece : pieces_) step_count += piece.steps.size();
  objects_.clear();
  objects_.reserve(step_count);  // so that spans of them last
  return add_objects(pieces_, 0);
}

std::span<const Object> ObjectTree::add_objects(std::span<const Piece> pieces, std::size_t depth) {
  const std::size_t first = objects_.size();
  for (auto rest = pieces; !rest.empty(); rest = rest.subspan(size_of_first_object(rest, depth))) {
    objects_.push_back({rest[0].steps[depth]});
  }
  const std::span<Object> added = std::span(objects_).subspan(first);
  for (Object& object : added) {
    const std::size_t count = size_of_first_object(pieces, depth);
    fill(object, pieces.first(count), depth);
    pieces = pieces.subspan(count);
  }
  return added;
}

void ObjectTree::fill(Object& object, std::span<const Piece> pieces, std::size_t depth) {
  const form::Node& node = *object.node;
  std::size_t own = 0;
  while (own < pieces.size() && pieces[own].steps.size() == depth + 1) ++own;
  object.pieces = pieces.first(own);
  object.text = text_of_pieces(object.pieces);
  if (own < pieces.size()) object.fields = add_objects(pieces.subspan(own), depth + 1);

  const bool is_date_part =
      depth > 0 && pieces[0].steps[depth - 1].node->type == form::ValueType::date;
  if (node.type == form::ValueType::date && !object.fields.empty()) {
    read_date_group(object);
  } else if (node.type != form::ValueType::text && !is_date_part) {
    object.typed = values::read_value(node, printed(object));
    object.text += object.typed.unit;
  } else if (node.merged && node.whole && object.text.empty()) {
    for (const Object& part : object.fields) {
      if (!stands_apart(*part.node)) append_to_text(object.text, part.text);
    }
  }
}

values::Printed ObjectTree::printed(const Object& object) {
  if (object.pieces.empty() || object.pieces.back().inherited) return {object.text};
  return contexts_.around(object.text, *object.pieces.front().field, *object.pieces.back().field);
}

void ObjectTree::read_date_group(Object& date) {
  const bool is_in_parts = date.text.empty();
  for (const Object& part : date.fields) append_to_text(date.text, part.text);
  const auto part = [&](form::ValueType type) {
    const auto found =
        std::ranges::find(date.fields, type, [](const Object& each) { return each.node->type; });
    return found == date.fields.end() ? values::Printed{} : printed(*found);
  };
  date.typed = is_in_parts ? values::read_date_in_parts(part(form::ValueType::day),
                                                        part(form::ValueType::month),
                                                        part(form::ValueType::year))
                           : values::read_value(*date.node, printed(date));
}

}  // namespace listreader::entries
