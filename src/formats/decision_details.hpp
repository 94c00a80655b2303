// What a decision says beside its place, as the JSON of align::Decision::detail.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace listreader::formats {

struct SectionDetail {
  std::string title;
  bool excluded = false;
  std::string record_type;
  /// Rises through the book, since sections that were started in different texts have no positions
  /// to compare.
  double order = 0;
  bool joined = false;  // no section starts here, and the rest does not count
};

inline constexpr std::array<std::string_view, 4> kVerdictNames{"right", "wrong", "missed", "none"};

/// A row's labels with their values, carried ones too, sorted; empty for text that is in no row.
using Said = std::vector<std::pair<std::string, std::string>>;

struct VerdictDetail {
  std::string verdict;  // one of those names
  std::int64_t lot = 0;
  Said said;
};

std::string to_json(const SectionDetail& section);
std::string to_json(const VerdictDetail& verdict);

/// These throw io::Error for a wrong value, and the JSON library's exception for a wrong type.
SectionDetail read_section_detail(std::string_view json);
VerdictDetail read_verdict_detail(std::string_view json);

}  // namespace listreader::formats
