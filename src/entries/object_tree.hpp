// Nests an entry's labelled fields into objects, as section 4.2 of the ListReader paper does: steps
// with one name and subscript are one object. Each has its text and its typed values, so that every
// export says the same. It costs n log n for n fields.
#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "entries/entry.hpp"
#include "entries/field_contexts.hpp"
#include "form/form.hpp"
#include "values/typed_value.hpp"

namespace listreader::entries {

/// One step of a label, in its form.
struct FormStep {
  const form::Node* node = nullptr;
  int order = 0;  // of the node among all in the form, from 0, a group before its fields
  int subscript = 1;

  friend bool operator==(const FormStep&, const FormStep&) = default;
};

/// A field of the entry, printed in it or inherited.
struct Piece {
  const EntryField* field = nullptr;
  bool inherited = false;
  std::span<const FormStep> steps;
};

/// What stands at one label: a record's topic, a group or a field.
struct Object : FormStep {
  std::span<const Piece> pieces;   // those with just this label
  std::span<const Object> fields;  // in the order of the form
  /// The pieces' one value. A date, and a merged group that may be whole, have that of their parts;
  /// an age has its unit, even if that was not labelled.
  std::string text;
  values::Claims typed;  // the parts of a date have none of their own
};

/// With its subscripts, such as Person.Spouse[2].
std::string_view label_of(const Object& object);

/// The form must outlive it.
class ObjectTree {
 public:
  explicit ObjectTree(const form::Form& form);

  /// The entry's topics: one, unless it mixes record types. They last until the next call, and no
  /// longer than the entry. Throws if the form lacks one of its labels.
  std::span<const Object> build(const Entry& entry);

  /// All those of the last entry, in the order of the form, printed before inherited.
  std::span<const Piece> pieces() const { return pieces_; }

 private:
  std::span<const FormStep> steps_of(const std::string& label);
  std::span<const Object> add_objects(std::span<const Piece> pieces, std::size_t depth);
  void fill(Object& object, std::span<const Piece> pieces, std::size_t depth);
  values::Printed printed(const Object& object);
  void read_date_group(Object& date);

  const form::Form& form_;
  std::unordered_map<const form::Node*, int> orders_;
  std::unordered_map<std::string, std::vector<FormStep>> steps_;  // by label

  // Of the current entry:
  std::vector<Piece> pieces_;
  std::vector<Object> objects_;
  FieldContexts contexts_;
};

}  // namespace listreader::entries
