#include "form/label.hpp"

#include <algorithm>
#include <charconv>

#include "io/error.hpp"
#include "text/token.hpp"
#include "text/unicode.hpp"

namespace listreader::form {
namespace {

Step parse_step(std::string_view step, std::string_view label) {
  const std::size_t bracket = std::min(step.find('['), step.size());
  Step parsed{std::string(step.substr(0, bracket))};
  bool valid = is_field_name(parsed.name);
  if (bracket < step.size()) {
    const char* end = step.data() + step.size();
    const auto number = std::from_chars(step.data() + bracket + 1, end, parsed.subscript);
    valid = valid && number.ec == std::errc() && parsed.subscript >= 1 &&
            std::string_view(number.ptr, end) == "]";
  }
  if (!valid) {
    throw io::Error("'{}' is not a label; write a path of names such as Person.Spouse[2].Name",
                    label);
  }
  return parsed;
}

}  // namespace

bool is_field_name(std::string_view name) {
  const std::u32string characters = text::to_code_points(name);
  const auto allowed = [](char32_t character) {
    const auto kind = text::kind_of(character);
    return kind == text::TokenKind::word || kind == text::TokenKind::numeral || character == U'_';
  };
  return !characters.empty() && text::kind_of(characters[0]) == text::TokenKind::word &&
         std::all_of(characters.begin(), characters.end(), allowed);
}

std::vector<Step> parse_label(std::string_view label) {
  std::vector<Step> steps;
  for (std::size_t begin = 0; begin <= label.size();) {
    const std::size_t end = std::min(label.find('.', begin), label.size());
    steps.push_back(parse_step(label.substr(begin, end - begin), label));
    begin = end + 1;
  }
  return steps;
}

std::string format_label(std::span<const Step> steps) {
  std::string label;
  for (const Step& step : steps) {
    if (!label.empty()) label += '.';
    label += step.name;
    if (step.subscript != 1) label += fmt::format("[{}]", step.subscript);
  }
  return label;
}

std::string without_subscripts(std::string_view label) {
  std::string plain;
  bool in_subscript = false;
  for (const char character : label) {
    in_subscript = in_subscript || character == '[';
    if (!in_subscript) plain += character;
    in_subscript = in_subscript && character != ']';
  }
  return plain;
}

}  // namespace listreader::form
