// How well a newcomer's values agree with a known person's, taking the best of several.
#pragma once

#include "linking/profile.hpp"

namespace listreader::linking {

struct ProfilePair {
  const Vocabulary& vocabulary;
  const Profile& known;
  const Profile& newcomer;

  bool both_have(Aspect aspect) const { return known.has(aspect) && newcomer.has(aspect); }

  /// By the rules of the aspect. It is `different` if either lacks a value.
  Agreement agreement(Aspect aspect) const;

  // How much likelier it makes them one person, or less. These are not learnt: a widow at her
  // husband's address would teach that she is he.

  /// Mrs, Miss, a firm, the younger and the elder.
  float status_ratio() const;
  /// The years of birth and death.
  float life_ratio() const;

  /// Whether their names, their relatives or their lives say that they are two people.
  bool conflict() const;
};

}  // namespace listreader::linking
