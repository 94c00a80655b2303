// What the whole text says of each of its words.
#pragma once

#include "layout/corpus.hpp"

namespace listreader::layout {

/// Finds the value that has the majority, if one has, in constant space (Boyer and Moore).
template <typename Value>
struct MajorityVote {
  Value leader = 0;
  std::uint32_t lead = 0;

  void cast(Value value) {
    // Without branches, which could not be foreseen.
    leader ^= (leader ^ value) * static_cast<Value>(lead == 0);
    lead += 2 * static_cast<std::uint32_t>(leader == value) - 1;
  }
  Value winner(std::uint32_t voters) const { return 8 * lead > voters ? leader : 0; }
};

/// Sets each word's count and usual neighbours. Needs the tokens' words and separators.
void count_words(Corpus& corpus);

/// Sets where in phrases and entries each word usually stands. Needs the phrases too.
void place_words(Corpus& corpus);

}  // namespace listreader::layout
