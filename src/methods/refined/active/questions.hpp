// Chooses the refined method's next question.
#pragma once

#include <optional>
#include <span>

#include "methods/refined/tagger/tagger.hpp"

namespace listreader::active {

/// The record, as the tagger reads it, that is worth the most for the fields that it costs. Lines
/// in which it finds none compete as records with no fields. `open` is where one may lie, in order.
/// If that is only part of the `unanswered` text, the answer is worth something to the rest too.
std::optional<tagger::TaggedRecord> choose_question(const layout::Corpus& corpus,
                                                    const tagger::TrainingSet& training,
                                                    const tagger::Tagger& tagger,
                                                    std::span<const layout::Run> open,
                                                    std::span<const layout::Run> unanswered);

}  // namespace listreader::active
