#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace listreader::form {

/// One step of a label such as Person.Spouse[2].Name.
struct Step {
  std::string name;
  int subscript = 1;

  friend auto operator<=>(const Step&, const Step&) = default;
};

/// Whether `name` can be a step: a letter, then letters, digits and underscores.
bool is_field_name(std::string_view name);

/// Throws, with the cause, if `label` is not a path of field names with subscripts from 1.
std::vector<Step> parse_label(std::string_view label);

/// Leaves out [1].
std::string format_label(std::span<const Step> steps);

std::string without_subscripts(std::string_view label);

/// The first step.
inline std::string_view record_type_of(std::string_view label) {
  return label.substr(0, label.find_first_of(".["));
}

/// All but the last step; empty for a record type.
inline std::string_view holder_of(std::string_view label) {
  const std::size_t dot = label.rfind('.');
  return label.substr(0, dot == std::string_view::npos ? 0 : dot);
}

/// The name in the last step.
inline std::string_view leaf_name_of(std::string_view label) {
  return record_type_of(label.substr(label.rfind('.') + 1));
}

/// Whether `label` is `path` or lies below it.
inline bool is_within(std::string_view label, std::string_view path) {
  return label.starts_with(path) &&
         (label.size() == path.size() || label[path.size()] == '.' || label[path.size()] == '[');
}

}  // namespace listreader::form
