#include "form/form_file.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "form/form_syntax.hpp"
#include "io/charset.hpp"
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

}  // namespace

Form parse_form(std::string_view yaml, std::string_view file_name) {
  return read_form(yaml, file_name, Notation::yaml);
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
  Form form = parse_form(io::normalize(io::decode(io::read_file(path, kMaxFormBytes), name)), name);
  if (form.name.empty() && path != "-") form.name = text::on_one_line(path.stem().string());
  return form;
}

}  // namespace listreader::form
