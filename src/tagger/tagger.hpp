// Learns to read a book from a few labelled records and from the rest of its text.
#pragma once

#include <span>
#include <vector>

#include "tagger/reader.hpp"
#include "tagger/trainer.hpp"

namespace listreader::tagger {

/// A section of the book, and the labels that may occur in it; kRecord alone if none may.
struct Zone {
  Run tokens;
  std::vector<Label> labels;
};

/// Everything that the user has said.
struct Lessons {
  Labels labels;
  std::vector<TaggedRecord> records;        // those of the book and of its series, in any order
  std::vector<std::vector<Label>> unasked;  // for each record, what its gaps may hold
  std::vector<Zone> zones;                  // in order
};

/// Up to about `tokens` tokens of the runs, in whole lines, evenly spread. Another `phase`
/// gives other lines.
std::vector<Run> sample_of(const Corpus& corpus, std::span<const Run> runs, Index tokens,
                           Key phase);

class Tagger {
 public:
  /// Trains, in a time that is bounded whatever the size of the book. The corpus and the lessons
  /// must outlive the tagger.
  Tagger(const Corpus& corpus, const Lessons& lessons);

  /// The lessons' own tokens are read as they were taught.
  std::vector<Reading> read(std::span<const Run> runs) const;

 private:
  Example make_example(Run tokens, float weight);
  std::vector<Example> taught_examples();
  std::vector<Example> guessed_examples(const std::vector<Reading>& readings);
  std::vector<Run> practice_text(Key round) const;
  void count_votes(const std::vector<Reading>& readings);

  const Corpus& corpus_;
  const Lessons& lessons_;
  FeatureReader features_;
  Masks masks_;
  std::vector<Constraint> known_;
  std::vector<bool> taught_;
  Model model_;
};

}  // namespace listreader::tagger
