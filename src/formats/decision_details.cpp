#include "formats/decision_details.hpp"

#include <algorithm>

#include "form/label.hpp"
#include "formats/json_members.hpp"
#include "text/printable.hpp"

namespace listreader::formats {

std::string to_json(const SectionDetail& section) {
  if (section.joined) return Json{{"joined", true}}.dump();
  return Json{{"title", section.title},
              {"excluded", section.excluded},
              {"record_type", section.record_type},
              {"order", section.order}}
      .dump();
}

std::string to_json(const VerdictDetail& verdict) {
  return Json{{"verdict", verdict.verdict}, {"lot", verdict.lot}, {"said", verdict.said}}.dump();
}

SectionDetail read_section_detail(std::string_view json) {
  const Json detail = Json::parse(json);
  SectionDetail section{text_at(detail, "title"), detail.value("excluded", false),
                        text_at(detail, "record_type"), detail.value("order", 0.0),
                        detail.value("joined", false)};
  if (!section.record_type.empty() && !form::is_field_name(section.record_type)) {
    throw io::Error("{} cannot be a record type", text::in_quotes(section.record_type));
  }
  return section;
}

VerdictDetail read_verdict_detail(std::string_view json) {
  const Json detail = Json::parse(json);
  VerdictDetail verdict{text_at(detail, "verdict"), detail.at("lot").get<std::int64_t>()};
  if (std::ranges::count(kVerdictNames, verdict.verdict) == 0) {
    throw io::Error("{} is no verdict", text::in_quotes(verdict.verdict));
  }
  for (const Json& value : list_at(detail, "said")) {
    verdict.said.emplace_back(storable(value.at(0), "said"), storable(value.at(1), "said"));
  }
  return verdict;
}

}  // namespace listreader::formats
