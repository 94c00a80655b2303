#include "formats/volume.hpp"

#include <algorithm>
#include <utility>

#include "form/label.hpp"

namespace listreader::formats {

StandardForms::StandardForms(const std::map<std::string, std::string>& kinds,
                             std::vector<StandardForm> forms,
                             const std::map<std::string, std::string>& streets)
    : kind_by_label_(kinds.begin(), kinds.end()),
      street_by_address_(streets.begin(), streets.end()) {
  for (StandardForm& form : forms) {
    StandardForm& place = forms_by_kind_[form.kind][form.spelling];
    place = std::move(form);
  }
}

const StandardForm* StandardForms::find(const entries::EntryField& field) const {
  const auto kind = kind_by_label_.find(field.label);
  if (kind == kind_by_label_.end()) return nullptr;
  const auto forms = forms_by_kind_.find(kind->second);
  if (forms == forms_by_kind_.end()) return nullptr;
  const auto street =
      kind->second == "street" ? street_by_address_.find(field.value) : street_by_address_.end();
  const auto form =
      forms->second.find(street == street_by_address_.end() ? field.value : street->second);
  return form == forms->second.end() ? nullptr : &form->second;
}

std::string_view usual_name(std::span<const std::string_view> names) {
  std::map<std::string_view, int> counts;
  for (const std::string_view name : names) ++counts[name];
  const auto rank = [](const auto& named) { return std::pair(named.second, named.first.size()); };
  return std::ranges::max_element(counts, {}, rank)->first;
}

std::string_view Volume::printed_page(const entries::Entry& entry) const {
  const int page = entry.span.start.page;
  if (std::cmp_greater(page, printed_numbers.size())) return {};
  return printed_numbers[page - 1];
}

const StandardForm* Volume::standard_form(const entries::EntryField& field) const {
  return standards == nullptr ? nullptr : standards->find(field);
}

std::span<const Link> Volume::links_of(const entries::Entry& entry) const {
  const auto found = links.find(entry.key);
  if (found == links.end()) return {};
  return found->second;
}

}  // namespace listreader::formats
