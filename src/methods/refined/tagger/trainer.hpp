// Stochastic gradient descent on passages of which some or all states are known.
#pragma once

#include <span>
#include <vector>

#include "methods/refined/tagger/model.hpp"

namespace listreader::tagger {

struct Example {
  std::vector<Observation> tokens;
  std::vector<Constraint> known;
  Key place = 0;  // in the corpus
  float weight = 1;
  double share = 1;  // of the epochs, in which it is visited
};

/// The gradient of `weight` times the log likelihood of what is known, with respect to the
/// logarithm of each factor. It takes the place of `held`'s probabilities, and that of the
/// transitions is added to `transition_gradient`. The lattices have the same factors, but for what
/// `held` forbids.
void find_gradient(Lattice& held, Lattice& free, const Transitions& transitions, float weight,
                   Table& transition_gradient);

/// Each visit leaves out a random part of the features, so that none is relied on alone. The
/// numbers come from a fixed seed and the example's place, so one more answer leaves the others' as
/// they were.
class Trainer {
 public:
  Trainer(Model& model, const Masks& masks, const Settings& settings)
      : model_(model), masks_(masks), settings_(settings) {}

  /// Visits the examples in random order, with a rate that falls as it goes.
  void train(std::span<const Example* const> visits, float rate);

 private:
  Key random() { return mix(lot_, ++draws_, 0); }
  Observation thin_out(const Observation& observation);
  void visit(const Example& example, float rate);

  Model& model_;
  const Masks& masks_;

  const Settings& settings_;
  Key rounds_ = 0;
  Key lot_ = 0;  // of the current visit
  Key draws_ = 0;
  Lattice free_;
  Lattice held_;
  std::vector<Observation> thinned_;
};

}  // namespace listreader::tagger
