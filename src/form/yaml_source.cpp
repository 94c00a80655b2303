#include "form/yaml_source.hpp"

#include <fmt/format.h>
#include <yaml-cpp/depthguard.h>

#include <algorithm>
#include <set>

#include "form/label.hpp"
#include "io/error.hpp"
#include "text/printable.hpp"

namespace listreader::form {

Setting YamlSource::load(std::string_view content) const {
  const auto line_at = [&](std::size_t at) {
    return 1 + static_cast<int>(std::count(content.begin(), content.begin() + at, '\n'));
  };
  if (content.size() > kMaxFormBytes) {
    fail(1, fmt::format("a form has at most {} MB; is this the right file?", kMaxFormBytes >> 20));
  }
  const std::size_t tab = content.find("\n\t");
  if (tab != std::string_view::npos && !content.starts_with('{')) {
    const std::size_t next = content.find_first_not_of("\t ", tab + 1);
    if (next != std::string_view::npos && content[next] != '\n' && content[next] != '#') {
      fail(line_at(next), "a tab indents this line; indent with spaces");
    }
  }
  try {
    const YAML::Node root = YAML::Load(std::string(content));
    const std::size_t second = content.find("\n---\n", std::max(root.Mark().pos, 0));
    if (second != std::string_view::npos &&
        content.find_first_not_of(" \n", second + 4) != std::string_view::npos) {
      fail(line_at(second + 1), "a second document starts here; keep one form in a file");
    }
    return {"the form", root, 1};
  } catch (const YAML::DeepRecursion& error) {
    fail(error.mark.line + 1, fmt::format("it is nested too deeply; the limit is {}", kMaxDepth));
  } catch (const YAML::Exception& error) {
    if (const std::size_t space = content.find("\u00A0"); space != std::string_view::npos) {
      fail(line_at(space), "this is not YAML, and here is a no-break space; type a plain one");
    }
    fail(error.mark.line + 1,
         fmt::format("this is not YAML ({}); check the indentation, colons and quotes",
                     text::on_one_line(error.msg)));
  }
}

void YamlSource::fail(int line, std::string_view message) const {
  if (notation_ == Notation::json) {
    throw io::Error("{}: {}", file_name_, text::on_one_line(message));
  }
  throw io::Error("{}:{}: {}", file_name_, line, text::on_one_line(message));
}

void YamlSource::spend(std::size_t bytes, int line) {
  constexpr std::size_t kOverhead = 8;
  spent_ += bytes + kOverhead;
  if (spent_ > 2 * kMaxFormBytes) fail(line, "the form grows too large; use fewer aliases");
}

std::vector<Setting> YamlSource::entries(const Setting& map) {
  if (map.value.IsNull()) return {};
  if (!map.value.IsMap()) {
    fail(map.line, fmt::format("{} must be keys with values; write 'Key: value'", map.key));
  }
  std::vector<Setting> settings;
  std::set<std::string> seen;
  for (const auto& entry : map.value) {
    const int line = entry.first.Mark().line + 1;
    const std::string key = string({"a key", entry.first, line});
    if (!seen.insert(key).second) {
      fail(line, fmt::format("{} is given twice; remove or rename one", text::in_quotes(key)));
    }
    settings.push_back({key, entry.second, line});
  }
  return settings;
}

std::vector<Setting> YamlSource::items(const Setting& list) {
  if (list.value.IsNull()) return {};
  if (!list.value.IsSequence()) return {list};
  std::vector<Setting> settings;
  for (const auto& item : list.value) {
    settings.push_back({list.key, item, item.Mark().line + 1});
    spend(0, list.line);
  }
  return settings;
}

std::string YamlSource::string(const Setting& setting) {
  if (setting.value.IsNull()) return {};
  if (!setting.value.IsScalar()) {
    fail(setting.line,
         fmt::format("{} must be one value; quote it if it holds ': ' or brackets", setting.key));
  }
  const std::string& scalar = setting.value.Scalar();
  spend(scalar.size(), setting.line);
  if (!text::is_storable(scalar)) {
    fail(setting.line, "an escape here is no character of text; remove it");
  }
  return scalar;
}

std::vector<std::string> YamlSource::strings(const Setting& setting) {
  std::vector<std::string> values;
  for (const Setting& item : items(setting)) {
    if (std::string value = string(item); !value.empty()) values.push_back(std::move(value));
  }
  return values;
}

std::string YamlSource::name(const Setting& setting) {
  std::string value = string(setting);
  if (!value.empty() && !is_field_name(value)) {
    fail(setting.line, fmt::format("{} is not a name; use a letter, then letters, digits and _",
                                   text::in_quotes(value)));
  }
  return value;
}

bool YamlSource::flag(const Setting& setting) {
  bool value = false;
  if (!YAML::convert<bool>::decode(setting.value, value)) {
    fail(setting.line, fmt::format("'{}' is a switch; write true or false", setting.key));
  }
  return value;
}

std::size_t YamlSource::choice(const Setting& setting, std::span<const std::string_view> choices) {
  const std::string value = string(setting);
  const auto found = std::ranges::find(choices, value);
  if (found == choices.end()) {
    fail(setting.line, fmt::format("{} is no {}; write one of {}", text::in_quotes(value),
                                   setting.key, fmt::join(choices, ", ")));
  }
  return found - choices.begin();
}

}  // namespace listreader::form
