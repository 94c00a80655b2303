// From the tagger's probabilities to the chance of being right.
#pragma once

#include "tagger/familiarity.hpp"

namespace listreader::tagger {

/// A model knows nothing of the fields and turns of phrase that its answers lack, so it is too
/// sure, and the more so the fewer they are and the less a record is like them.
class Calibration {
 public:
  Calibration(const Corpus& corpus, std::span<const TaggedRecord> answers);

  struct Verdict {
    std::vector<float> fields;  // the chance that each is right
    float record = 0;           // that all are, and none is missing
    float fit = 0;              // near 0 for stray text that was read as a record, near 1 otherwise
  };

  Verdict judge(const TaggedRecord& record) const;

 private:
  Familiarity familiarity_;
  float experience_ = 0;  // the logarithm of the number of answered fields
};

}  // namespace listreader::tagger
