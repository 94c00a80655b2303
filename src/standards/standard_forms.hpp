// Which spellings are one value, learnt from the spellings and their counts alone.
//
// Each spelling is either a value in its own right, or came from another by abbreviation or damage.
// The first is as likely as the spelling is to be a word (letter_model.hpp). The second is as
// likely as that other's uses are to have given it (channel.hpp). So the spellings form trees, and
// the root of each is its standard form. Both models and the trees are fitted in turn, by EM.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "standards/kind.hpp"

namespace listreader::standards {

struct Spelling {
  std::string text;
  double uses = 1;
};

struct StandardForm {
  std::string text;  // one of the spellings, or a name of the authority
  float confidence = 1;
};

/// A name in the user's list of the right values.
struct AuthorityName {
  std::string name;
  std::string iri;                       // may be empty
  std::vector<std::string> other_names;  // that also stand for it

  friend bool operator==(const AuthorityName&, const AuthorityName&) = default;
};

/// One for each spelling. A doubtful spelling is its own standard form.
std::vector<StandardForm> standardise(std::span<const Spelling> spellings, Kind kind,
                                      std::span<const AuthorityName> authority = {});

}  // namespace listreader::standards
