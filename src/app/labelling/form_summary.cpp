#include "app/labelling/form_summary.hpp"

#include <fmt/format.h>

#include <set>

#include "form/label.hpp"

namespace listreader::app {
namespace {

// The highest of the form's nodes that are not among those kept.
std::vector<std::string> paths_beyond(const form::Form& form, const std::set<std::string>& kept) {
  std::vector<std::string> paths;
  form::for_each_node(form.records, [&](const form::Node&, const std::string& path) {
    const std::string holder(form::holder_of(path));
    if (!kept.contains(path) && (holder.empty() || kept.contains(holder))) paths.push_back(path);
  });
  return paths;
}

// Empty if the two differ at most in their fields.
std::string summarize_settings(form::Node before, const form::Node& after,
                               const std::string& path) {
  before.fields = after.fields;
  return before == after ? "" : "changed the settings of " + path;
}

}  // namespace

std::string summarize_revision(const form::Form& before, const form::Form& after,
                               const Moves& moves) {
  if (!after.declared && moves.empty()) return "took the declared form away";
  if (before.records.empty() || before.name != after.name) {
    return after.name.empty() ? "took a form" : fmt::format("took the form '{}'", after.name);
  }
  std::set<std::string> old_paths;
  std::set<std::string> new_paths;
  std::string settings;
  // In the order of their paths, so a group comes before the fields that move with it.
  for (const auto& [from, to] : moves) {
    if (form::holder_of(from) != form::holder_of(to))
      return fmt::format("moved {} to {}", from, to);
    if (from != to) return fmt::format("renamed {} to {}", from, form::leaf_name_of(to));
    old_paths.insert(from);
    new_paths.insert(to);
    if (settings.empty() && before.find(from) != nullptr && after.find(to) != nullptr) {
      settings = summarize_settings(*before.find(from), *after.find(to), to);
    }
  }
  const auto added = paths_beyond(after, new_paths);
  const auto removed = paths_beyond(before, old_paths);
  if (added.empty() && removed.empty()) return settings.empty() ? "rearranged the form" : settings;
  if (removed.empty()) return fmt::format("added {} to the form", fmt::join(added, ", "));
  if (added.empty()) return fmt::format("removed {} from the form", fmt::join(removed, ", "));
  return "took another form";
}

}  // namespace listreader::app
