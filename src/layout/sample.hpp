// Sets of tokens, as runs that are in order and do not overlap.
#pragma once

#include <span>
#include <vector>

#include "layout/corpus.hpp"

namespace listreader::layout {

/// From runs in any order.
std::vector<Run> union_of(std::vector<Run> runs);

std::vector<Run> runs_within(std::span<const Run> runs, Run limits);

std::vector<Run> runs_without(std::span<const Run> runs, std::span<const Run> removed);

/// About `tokens` tokens of the runs, in stretches of whole lines that are evenly spread; all of
/// them, if there are no more. Each stretch draws its own lot, so runs that differ little give much
/// the same sample. Another `phase` gives other stretches.
std::vector<Run> sample_of(const Corpus& corpus, std::span<const Run> runs, Index tokens,
                           Key phase);

}  // namespace listreader::layout
