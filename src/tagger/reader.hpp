// Finds the fields and records in a run of tokens.
#pragma once

#include <span>
#include <vector>

#include "tagger/model.hpp"

namespace listreader::tagger {

/// The probabilities at one token.
struct Outlook {
  float record_starts = 0;
  float record_ends = 0;  // just before the token
  float field_starts = 0;
  float outside = 0;
  float doubt = 0;  // that its likeliest reading is wrong
};

struct Reading {
  Run tokens;
  std::vector<Outlook> outlooks;      // for each token, and for the one after them
  std::vector<TaggedRecord> records;  // without those that an end of the run cuts

  const Outlook& at(Index token) const { return outlooks[token - tokens.begin]; }
  /// The expected number of an event among the tokens.
  float total(Run among, float Outlook::*event) const;
};

struct Reader {
  const Corpus& corpus;
  const Labels& labels;
  const FeatureReader& features;
  const Model& model;
  const Masks& masks;
  std::span<const Constraint> known;  // for each token of the corpus

  /// Runs lie within the book. Long ones are read in parts, in parallel.
  std::vector<Reading> read(std::span<const Run> runs) const;
};

}  // namespace listreader::tagger
