// Scores against what no answer has shown, such as a word in a Year or a comma in a GivenName.
#pragma once

#include <array>
#include <span>

#include "tagger/lessons.hpp"

namespace listreader::tagger {

/// Training cannot give these: it only moves weights for what it has seen.
class Novelty {
 public:
  /// Rows of scores, for the token's sort, the pause before it, and its lexicon.
  using Rows = std::array<std::uint16_t, 3>;
  static Rows rows_at(const Corpus& corpus, Index at);

  Novelty(const Corpus& corpus, const Lessons& lessons);

  /// For all four channels.
  const Block* operator[](std::uint16_t row) const { return scores_[row]; }

 private:
  Table scores_;
};

}  // namespace listreader::tagger
