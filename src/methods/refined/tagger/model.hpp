// A linear-chain conditional random field whose labels share what they learn.
#pragma once

#include <tbb/cache_aligned_allocator.h>

#include <span>
#include <vector>

#include "methods/refined/tagger/constraints.hpp"
#include "methods/refined/tagger/features.hpp"
#include "methods/refined/tagger/priors.hpp"
#include "methods/refined/tagger/transition_model.hpp"

namespace listreader::tagger {

/// A token as the model scores it.
struct Observation {
  FeatureList<std::uint32_t> rows;  // of weights
  Prior prior;
};

class Model {
 public:
  Model(const Corpus& corpus, const TrainingSet& training);

  /// Gives all its features weights.
  Observation admit(Index token);

  /// Sets a position's factors. `scale` makes up for features that were left out at random.
  void score(const Observation& observation, float scale, Block* factors) const;

  /// Takes one step of AdaGrad, along a gradient that has the shape of a position's factors.
  void step(const Observation& observation, const Block* gradient, float rate);

  TransitionModel& transitions() { return transitions_; }
  const TransitionModel& transitions() const { return transitions_; }
  std::size_t labels() const { return labels_; }

 private:
  friend class Scorer;

  const Settings& settings_;
  std::size_t labels_;
  std::size_t width_;
  FeatureReader features_;
  Priors priors_;
  TransitionModel transitions_;
  Novelty novelty_;
  KeyIndex rows_;
  std::vector<Block, tbb::cache_aligned_allocator<Block>> weights_;  // two channels in each row
  std::vector<float> gains_;    // by row, a factor on its steps
  std::vector<float> squares_;  // of each row's gradients so far
  /// By group and channel, how much of a change to one label's weight each other label takes.
  std::array<std::array<Table, 2>, kGroups> kinship_;
  std::vector<Block> shared_step_;
};

/// Multiplies a position's factors by a mask.
void apply(const Block* mask, std::size_t width, Block* factors);

}  // namespace listreader::tagger
