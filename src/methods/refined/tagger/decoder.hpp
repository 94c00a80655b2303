// Finds the fields and records in a run of tokens.
#pragma once

#include <span>
#include <vector>

#include "methods/refined/tagger/decoding.hpp"
#include "methods/refined/tagger/scorer.hpp"

namespace listreader::tagger {

struct Decoder {
  const Corpus& corpus;
  const TrainingSet& training;
  const Model& model;
  const Masks& masks;
  const Knowledge& known;
  const Scorer scorer{corpus, model};

  /// Runs lie within the book. Long ones are read in parts, in parallel.
  std::vector<Decoding> read(std::span<const Run> runs, Detail detail) const;
};

}  // namespace listreader::tagger
