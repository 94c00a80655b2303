// The parts of printed names, and what the words beside them say.
#pragma once

#include <string>
#include <string_view>

#include "linking/mention.hpp"

namespace listreader::linking {

struct NameParts {
  std::string_view surname;
  std::string_view rest;
};

/// "v. Röder" and "Brunner" of "v. Röder-Brunner"; "Ott" and "& Co." of "Ott & Co.".
NameParts split_surname(std::string_view surname);

/// The surname and the given names of a name in one piece. Without a comma, a directory puts the
/// surname first and a register last, where a single word is a given name.
NameParts split_name(std::string_view name, bool is_in_register);

/// The form in which surnames are compared: folded, without a particle, and with one M for Mac, Mc
/// and M'.
std::string plain_surname(std::string_view surname);

struct Marks {
  Status status = Status::unmarked;
  Generation generation = Generation::unmarked;
  std::size_t size = 0;  // of the words that say so at the start of the text, in bytes
};

/// What a text such as "Mrs", "wid. of John", "jun." or "& Sons" says of its person.
Marks marks_in(std::string_view text);

}  // namespace listreader::linking
