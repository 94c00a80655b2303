// Learns to read a book from a few labelled records and from the rest of its text.
#pragma once

#include <span>
#include <vector>

#include "tagger/lessons.hpp"
#include "tagger/reader.hpp"
#include "tagger/trainer.hpp"

namespace listreader::tagger {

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

  const Corpus& corpus_;
  const Lessons& lessons_;
  FeatureReader features_;
  Masks masks_;
  std::vector<Constraint> known_;
  std::vector<bool> taught_;
  Model model_;
};

}  // namespace listreader::tagger
