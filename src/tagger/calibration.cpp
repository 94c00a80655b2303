#include "tagger/calibration.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace listreader::tagger {

Calibration::Calibration(const Corpus& corpus, std::span<const TaggedRecord> answers)
    : familiarity_(corpus, answers) {
  std::size_t fields = 1;
  for (const TaggedRecord& record : answers) fields += record.fields.size();
  experience_ = std::log(static_cast<float>(fields));
}

Calibration::Verdict Calibration::judge(const TaggedRecord& record) const {
  Verdict verdict;
  const float likeness = std::min(familiarity_.of(record.tokens).shapes, 1.0F);
  verdict.record = record.frame_probability;
  for (const TaggedField& field : record.fields) {
    verdict.fields.push_back(field.probability);
    verdict.record *= field.probability;
    verdict.fit += likeness * field.probability / record.fields.size();
  }
  return verdict;
}

}  // namespace listreader::tagger
