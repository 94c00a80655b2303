// What an export says beyond the entries themselves: the book that they are in, the standard forms
// of their values, and the people they name.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "entries/entry.hpp"
#include "entries/object_tree.hpp"
#include "form/form.hpp"
#include "text/metadata.hpp"

namespace listreader::formats {

/// What one spelling stands for.
struct StandardForm {
  std::string kind;  // street, place, occupation or given_name
  std::string spelling;
  std::string name;
  std::string authority;  // its IRI in the user's list, or empty
  float confidence = 1;
  bool decided = false;  // by the user
};

/// Those of one series.
class StandardForms {
 public:
  StandardForms() = default;
  /// `kinds` has the kind of each label whose values have standard forms, and `streets` the street
  /// of each address in one piece.
  StandardForms(const std::map<std::string, std::string>& kinds, std::vector<StandardForm> forms,
                const std::map<std::string, std::string>& streets = {});

  bool covers(const std::string& label) const { return kind_by_label_.contains(label); }
  /// Null if its value has none.
  const StandardForm* find(const entries::EntryField& field) const;

 private:
  std::unordered_map<std::string, std::string> kind_by_label_;
  std::unordered_map<std::string, std::string> street_by_address_;
  std::map<std::string, std::unordered_map<std::string, StandardForm>> forms_by_kind_;
};

/// Who someone in a record is.
struct Link {
  std::string object;  // the record's type for its own person, or a label such as Person.Father
  std::string person;
  std::optional<float> probability;  // that it belongs with the person's others; none at first

  bool is_own() const { return object.find('.') == std::string::npos; }
};

/// What a person with these mentions is called: the commonest name, of those the longest, and of
/// those the first. The view `people` has the same rule. There must be at least one.
std::string_view usual_name(std::span<const std::string_view> names);

struct Volume {
  std::string name;
  text::Metadata metadata;
  std::vector<std::string> printed_numbers;  // by page, as far as any page bears one
  const StandardForms* standards = nullptr;
  std::unordered_map<std::string, std::vector<Link>> links;  // by the record's key

  /// Empty if its page bears none.
  std::string_view printed_page(const entries::Entry& entry) const;
  const StandardForm* standard_form(const entries::EntryField& field) const;
  std::span<const Link> links_of(const entries::Entry& entry) const;
};

/// What all the volumes of an export have between them, which fixes a table's columns.
struct Contents {
  form::Form form;
  std::vector<std::string> labels;  // of all fields, with subscripts, in any order
  bool is_series = false;
  bool is_linked = false;
  std::vector<std::string> linked_objects;  // other than records' own people
  bool has_printed_numbers = false;
  StandardForms standards;
};

/// Writes the entries of one volume after another.
class VolumeWriter : public entries::EntryWriter {
 public:
  /// The entries that follow are of this volume, which must last while they are written.
  virtual void begin(const Volume& volume) { volume_ = &volume; }

 protected:
  const Volume& volume() const { return *volume_; }

 private:
  static inline const Volume kUnknown;
  const Volume* volume_ = &kUnknown;
};

}  // namespace listreader::formats
