// A series' standard values: learning them, and laying the user's decisions over them.
#pragma once

#include <span>
#include <vector>

#include "formats/series_decisions.hpp"
#include "standards/tally.hpp"
#include "store/standard_values.hpp"

namespace listreader::app {

/// By kind and then by spelling, with the decisions laid over them.
std::vector<store::StandardValue> learn_values(const standards::Tally& tally,
                                               const formats::SeriesDecisions& decisions);

/// Sets what follows from the decisions, in values that are grouped by kind.
void settle_values(std::span<store::StandardValue> values,
                   const formats::SeriesDecisions& decisions);

void store_values(store::Transaction& transaction, const std::string& series,
                  const standards::Tally& tally, std::span<const store::StandardValue> values);

/// Settles those of one kind that are stored.
void settle_stored_values(store::Transaction& transaction, const std::string& series,
                          standards::Kind kind, const formats::SeriesDecisions& decisions);

}  // namespace listreader::app
