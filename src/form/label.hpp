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

}  // namespace listreader::form
