// Scores against what no answer has shown, such as a word in a Year or a comma in a GivenName, and
// for what a lexicon lists.
#pragma once

#include <array>

#include "methods/refined/tagger/training_set.hpp"

namespace listreader::tagger {

/// Training cannot give these: it only moves the weights of what it has seen.
class Novelty {
 public:
  /// Rows of scores, for a token's sort, the pause before it, the sort of the token before, its
  /// sense, and its lexicons.
  using Rows = std::array<std::uint16_t, 5>;
  static Rows rows_at(const Corpus& corpus, Index at);

  Novelty(const Corpus& corpus, const TrainingSet& training);

  /// The scores of the field, start and end channels.
  const Block* operator[](std::uint16_t row) const { return scores_[row]; }

 private:
  Table scores_;
};

}  // namespace listreader::tagger
