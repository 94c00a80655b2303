// Turns what the tagger reads into records of the text.
#pragma once

#include <span>

#include "active/refined_lessons.hpp"
#include "tagger/numbering.hpp"
#include "tagger/trimmer.hpp"

namespace listreader::active {

/// Writes records as the answers are written: with their subscripts and edge punctuation.
class RecordMaker {
 public:
  /// The book is the first source.
  RecordMaker(const tagger::Corpus& corpus, const tagger::Labels& labels,
              std::span<const AnsweredSource> sources);

  /// A field that a page break cuts becomes two. Nothing overlaps an answer.
  text::Record make(const tagger::TaggedRecord& tagged) const;

 private:
  text::Range room_between_answers(text::Offset within) const;

  const tagger::Corpus& corpus_;
  const tagger::Labels& labels_;
  const text::Document& book_;
  std::vector<text::Range> answered_;  // in order
  tagger::Trimmer trimmer_;
  tagger::Numbering numbering_;
};

}  // namespace listreader::active
