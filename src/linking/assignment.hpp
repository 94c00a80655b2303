// Who is who, when newcomers compete for known people. A newcomer is at most one of them, and each
// of them is seldom two newcomers. The marginals are found by belief propagation, as in Williams
// and Lau, "Approximate evaluation of marginal association probabilities" (2014), in time linear in
// the pairings. They are exact where the pairings form no cycle and no one can repeat.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace listreader::linking {

struct Pairing {
  std::uint32_t newcomer = 0;  // a newcomer's pairings are next to one another
  std::uint32_t known = 0;
  double odds = 0;         // against the newcomer's being no one known, were there no rivals
  double unrivalled = 1;   // found: what the rivals for the known person leave of those odds
  double probability = 0;  // found
};

/// `repeats` scales the odds of a known person who is also another newcomer: 0 forbids that, and 1
/// allows it freely. `unrivalled` is taken as the first guess.
void assign(std::span<Pairing> pairings, std::size_t known_people, double repeats, int rounds);

}  // namespace listreader::linking
