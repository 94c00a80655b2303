#include "hmm/analysis.hpp"

#include <algorithm>

namespace listreader::hmm {
namespace {

template <typename Item>
std::span<const Item> overlapping(const std::vector<Item>& items, text::Range range) {
  const auto first = std::ranges::partition_point(
      items, [&](const Item& each) { return each.range.end <= range.begin; });
  const auto last = std::partition_point(
      first, items.end(), [&](const Item& each) { return each.range.begin < range.end; });
  return {first, last};
}

}  // namespace

std::span<const FoundRecord> Analysis::records_in(text::Range range) const {
  return overlapping(records, range);
}

std::span<const Match> Analysis::matches_in(text::Range range) const {
  return overlapping(matches, range);
}

std::vector<StateId> Analysis::states_of(std::span<const text::Token> tokens) const {
  std::vector<StateId> result;
  if (tokens.empty()) return result;
  result.reserve(tokens.size());
  auto match = std::ranges::partition_point(
      matches, [&](const Match& each) { return each.range.end <= tokens.front().range.begin; });
  for (const text::Token& token : tokens) {
    while (match != matches.end() && match->range.end <= token.range.begin) ++match;
    const bool matched = match != matches.end() && match->range.contains(token.range.begin);
    result.push_back(matched ? match->state : kNonList);
  }
  return result;
}

}  // namespace listreader::hmm
