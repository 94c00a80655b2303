// From the tagger's probabilities to the chance of being right.
#pragma once

#include "methods/refined/tagger/familiarity.hpp"
#include "methods/refined/tagger/training_set.hpp"

namespace listreader::tagger {

/// The inputs of the logistic regressions, whose weights are among the Settings.
struct Evidence {
  std::vector<Predictors> fields;  // for the chance that each is right
  Predictors record{};             // that all are, and none is missing; and that it is an entry
};

float logistic(const Predictors& weights, const Predictors& predictors);

/// The geometric mean of a record's probabilities.
float sureness(const TaggedRecord& record);

/// A model knows nothing of the fields and turns of phrase that its answers lack, so it is too
/// sure, and the more so the fewer they are and the less a record is like them.
class Calibration {
 public:
  Calibration(const Corpus& corpus, const TrainingSet& training);

  /// `neighbours` is the mean sureness of the records round it, and `ignorance` how little the
  /// answers say that its section is a list, from 0.
  Evidence weigh(const TaggedRecord& record, float neighbours, float ignorance) const;

  /// How many fields a text has that were not found, from those found and those the tagger expects.
  double missed_fields(double found, double expected) const;

 private:
  float unexplained_words(const TaggedRecord& record) const;

  const Corpus& corpus_;
  const Settings& settings_;
  Familiarity familiarity_;
  KeyIndex layouts_;            // the orders of labels that answers have
  KeyIndex gap_words_;          // that answers leave in no field
  std::vector<bool> opens_;     // by label: whether an answer opens with it
  std::vector<Index> longest_;  // by label: the most tokens that an answer has in it
  float answered_fields_ = 1;
};

}  // namespace listreader::tagger
