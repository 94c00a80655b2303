// How far a newcomer agrees with a person who is already known.
//
// The evidence of each aspect is a ratio, as in Fellegi and Sunter's model: how often one person's
// values agree so, over how often two people's do. The first is learnt (weights.hpp). The second is
// known from how common the values are, and is worked out here.
#pragma once

#include "linking/profile_pair.hpp"

namespace listreader::linking {

/// A Level, or that a value is lacking.
enum class Outcome : std::uint8_t {
  lost = kLevels,  // the newcomer lacks it
  gained,          // only the newcomer has it
  neither,
};
inline constexpr std::size_t kOutcomes = kLevels + 3;

struct Comparison {
  ByAspect<std::uint8_t> outcomes{};  // the house is part of the street's
  float surname_rarity = 1;           // one over the chance of its agreement
  float surname_doubt = 0;            // that either surname is not the person's at all
  float rarity = 1;                   // likewise of the rest, times the ratios that are not learnt
  float most_odds = 1e10;             // however much agrees

  Level level(Aspect aspect) const {
    return static_cast<Level>(std::min<std::size_t>(outcomes(aspect), kLevels - 1));
  }
};

/// `people` is about how many are known. None if there is too little in common to go on.
std::optional<Comparison> compare(const ProfilePair& pair, float people);

}  // namespace listreader::linking
