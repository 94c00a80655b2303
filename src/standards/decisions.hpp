// What the user has decided of spellings. It is laid over what was learnt, so it always wins, and
// holds however the learning changes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "standards/standard_forms.hpp"

namespace listreader::standards {

struct Decision {
  Kind kind = Kind::street;
  std::vector<std::string> spellings;
  std::string standard;
  std::string iri;           // of the standard form; may be empty
  bool is_of_whole = false;  // of a whole value, so spellings that are later found for it follow
  bool drops_iri = false;    // the standard form is to have none

  friend bool operator==(const Decision&, const Decision&) = default;
};

struct Authority {
  Kind kind = Kind::street;
  std::vector<AuthorityName> names;

  friend bool operator==(const Authority&, const Authority&) = default;
};

/// The names of the last list for that kind.
std::span<const AuthorityName> authority_for(Kind kind, std::span<const Authority> lists);

struct Learnt {
  std::string_view spelling;
  int uses = 0;
  std::string_view standard;
};

struct Settled {
  std::string_view standard;
  std::string_view iri;
  bool is_decided = false;
};

/// One for each spelling of that kind. Of two decisions on a spelling the later holds.
std::vector<Settled> settle(Kind kind, std::span<const Learnt> spellings,
                            std::span<const Decision> decisions,
                            std::span<const AuthorityName> authority);

}  // namespace listreader::standards
