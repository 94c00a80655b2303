// Chooses the refined method's next question.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tagger/tagger.hpp"

namespace listreader::active {

/// The records of the readings that are not in `closed`, and the lines between them as records
/// with no fields; the one that is worth the most for the fields that it costs comes first.
std::optional<tagger::TaggedRecord> best_question(const tagger::Corpus& corpus,
                                                  const tagger::Lessons& lessons,
                                                  std::span<const tagger::Reading> readings,
                                                  const std::vector<bool>& closed);

}  // namespace listreader::active
