#include <fmt/format.h>

#include "formats/gedcom/family_tree.hpp"
#include "io/strings.hpp"

namespace listreader::formats {
namespace {

/// From 1722-04-03, 1722-04 or 1722.
std::string day_month_year(std::string_view iso) {
  constexpr std::string_view kMonths = "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC";
  const auto next_number = [&] { return io::to_integer<std::size_t>(io::take_until(iso, '-')); };
  std::string date = fmt::format("{:03}", next_number().value_or(0));
  if (const auto month = next_number()) {
    date = fmt::format("{} {}", kMonths.substr(3 * (*month - 1), 3), date);
  }
  if (const auto day = next_number()) date = fmt::format("{} {}", *day, date);
  return date;
}

}  // namespace

std::string gedcom_date(const entries::Object& date) {
  const auto dated = [&](values::Aspect aspect) {
    const values::TypedValue* value = date.typed.find(aspect);
    const bool has_year = value != nullptr && !value->lexical.starts_with('-');
    return has_year ? day_month_year(value->lexical) : "";
  };
  using enum values::Aspect;
  if (std::string day = dated(exact); !day.empty()) return day;
  if (const std::string day = dated(about); !day.empty()) return "ABT " + day;
  const std::string first = dated(earliest);
  const std::string last = dated(latest);
  if (!first.empty()) return last.empty() ? "AFT " + first : "BET " + first + " AND " + last;
  if (!last.empty()) return "BEF " + last;
  return date.text.empty() ? "" : '(' + date.text + ')';
}

}  // namespace listreader::formats
