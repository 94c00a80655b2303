// The signs that printers use for "the same as above".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/position.hpp"

namespace listreader::entries {

/// Signs that stand side by side. A dash may also be a separator, and a rule a blank.
struct Marks {
  enum class Kind : std::uint8_t {
    dash,
    rule,
    sign,
    word,  // do., idem
    same,  // a word that has other uses, and counts only as a field or a phrase by itself
  };

  std::uint8_t count = 0;
  Kind kind = Kind::sign;  // of the first
};

/// Between two fields, or after the last.
Marks marks_in_gap(std::u32string_view book, text::Range gap);

/// Before a record's first field. `gap` starts at the record, or at the start of its line.
Marks marks_in_lead(std::u32string_view book, text::Range gap);

/// If a field holds nothing else.
Marks marks_in_field(std::u32string_view book, text::Range field);

/// Whether a field has other words, and starts or ends with one such as "do.".
bool has_ditto_word(std::u32string_view book, text::Range field);

/// Such a value, with the like part of an earlier one in place of that word: after "4 Mill street",
/// "Quay do." is "Quay street" and "9 do." is "9 Mill street".
std::string complete_value(std::string_view value, std::string_view earlier);

}  // namespace listreader::entries
