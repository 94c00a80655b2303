// The files of spellings and standard forms that users exchange. Each reader takes normalized text,
// and its errors give `name` and the line or row. Columns are found by their headings, in any case.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "standards/standard_forms.hpp"

namespace listreader::formats {

/// Lines of a spelling, a tab and its count. A line without a count is one use. Each spelling comes
/// once, where it first stood.
std::vector<standards::Spelling> read_spellings(std::string_view text, std::string_view name);

/// A CSV with a column `name`, and maybe `iri`.
std::vector<standards::AuthorityName> read_authority_table(std::string_view text,
                                                           std::string_view name);

struct MappingRow {
  standards::Kind kind = standards::Kind::street;
  std::string spelling;
  std::string standard;
  std::optional<std::string> iri;  // none if the file has no such column
  int uses = 0;                    // these two are only written
  float confidence = 1;
};

/// A CSV with the columns `spelling` and `standard`, and maybe `iri`. Without a column `kind`, its
/// rows have the one that is given; with both, only the rows of that kind are read.
std::vector<MappingRow> read_mapping(std::string_view text, std::string_view name,
                                     std::optional<standards::Kind> kind);
std::string write_mapping(const std::vector<MappingRow>& rows);

}  // namespace listreader::formats
