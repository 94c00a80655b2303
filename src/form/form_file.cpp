#include "form/form_file.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "form/form_syntax.hpp"
#include "form/yaml_source.hpp"
#include "io/charset.hpp"
#include "io/compression.hpp"
#include "io/embedded.hpp"
#include "io/error.hpp"
#include "io/files.hpp"
#include "text/printable.hpp"

namespace listreader::embedded {
std::span<const io::EmbeddedFile> ready_forms();
}

namespace listreader::form {
namespace {

const io::EmbeddedFile* find_ready_form(std::string_view name) {
  return io::find_embedded(embedded::ready_forms(), std::string(name) + ".yaml");
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is limited.
YAML::Node as_yaml(const nlohmann::json& tree, std::size_t depth) {
  if (depth > 4 * kMaxDepth)
    throw io::Error("form: it is nested too deeply; the limit is {}", kMaxDepth);
  if (tree.is_null()) return YAML::Node(YAML::NodeType::Null);
  if (tree.is_primitive())
    return YAML::Node(tree.is_string() ? tree.get<std::string>() : tree.dump());
  YAML::Node node(tree.is_array() ? YAML::NodeType::Sequence : YAML::NodeType::Map);
  for (const auto& [key, value] : tree.items()) {
    if (tree.is_array()) {
      node.push_back(as_yaml(value, depth + 1));
    } else {
      node.force_insert(key, as_yaml(value, depth + 1));
    }
  }
  return node;
}

}  // namespace

Form parse_form(std::string_view yaml, std::string_view file_name) {
  YamlSource source(file_name, Notation::yaml);
  return read_form(source, source.load(yaml));
}

Form form_from_json(const nlohmann::json& tree) {
  YamlSource source("form", Notation::json);
  return read_form(source, {"the form", as_yaml(tree, 0)});
}

std::vector<std::string> ready_form_names() {
  std::vector<std::string> names;
  for (const io::EmbeddedFile& file : embedded::ready_forms()) {
    names.emplace_back(file.name.substr(0, file.name.rfind('.')));
  }
  return names;
}

std::string_view ready_form_text(std::string_view name) {
  if (const io::EmbeddedFile* file = find_ready_form(name)) return file->content;
  throw io::Error("{}: no such form; give the path of a form file, or one of {}",
                  text::on_one_line(name), fmt::join(ready_form_names(), ", "));
}

Form load_form(std::string_view name_or_path) {
  const std::filesystem::path path(name_or_path);
  std::error_code ignored;
  const bool is_file = path == "-" || path.has_parent_path() || path.has_extension() ||
                       std::filesystem::exists(path, ignored);
  if (find_ready_form(name_or_path) != nullptr || !is_file) {
    return parse_form(ready_form_text(name_or_path), name_or_path);
  }
  const std::string name = io::input_name(path);
  Form form = parse_form(io::to_text(io::read_file(path, kMaxFormBytes), name), name);
  if (form.name.empty() && path != "-")
    form.name = text::on_one_line(io::without_compression(path).stem().string());
  return form;
}

}  // namespace listreader::form
