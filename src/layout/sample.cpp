#include "layout/sample.hpp"

#include <algorithm>

#include "text/clipping.hpp"

namespace listreader::layout {
namespace {

constexpr Index kStretch = 250;  // tokens
/// From the lot of one stretch to that of the next. The lowest lots are then evenly spread.
constexpr Key kGoldenStep = 0x9E3779B97F4A7C15;

/// The start of a token's line, unless that is far away or outside the run.
Index line_start(const Corpus& corpus, Index at, Run run) {
  if (at >= run.end) return run.end;
  const Index begin = corpus.line(at).tokens.begin;
  return at - begin < kStretch / 2 ? std::max(begin, run.begin) : at;
}

}  // namespace

std::vector<Run> union_of(std::vector<Run> runs) {
  std::ranges::sort(runs);
  std::vector<Run> joined;
  for (const Run run : runs) {
    if (run.empty()) continue;
    if (joined.empty() || joined.back().end < run.begin) joined.push_back(run);
    joined.back().end = std::max(joined.back().end, run.end);
  }
  return joined;
}

std::vector<Run> runs_within(std::span<const Run> runs, Run limits) {
  std::vector<Run> within;
  auto run = std::ranges::upper_bound(runs, limits.begin, {}, &Run::end);
  for (; run != runs.end() && run->begin < limits.end; ++run) {
    within.push_back(text::clipped(*run, limits));
  }
  return within;
}

std::vector<Run> runs_without(std::span<const Run> runs, std::span<const Run> removed) {
  std::vector<Run> rest;
  for (Run run : runs) {
    for (const Run hole : runs_within(removed, run)) {
      if (run.begin < hole.begin) rest.push_back({run.begin, hole.begin});
      run.begin = hole.end;
    }
    if (!run.empty()) rest.push_back(run);
  }
  return rest;
}

std::vector<Run> sample_of(const Corpus& corpus, std::span<const Run> runs, Index tokens,
                           Key phase) {
  std::uint64_t total = 0;
  for (const Run run : runs) total += run.size();
  if (total <= tokens) return {runs.begin(), runs.end()};
  std::vector<std::pair<Key, Run>> stretches;
  for (const Run run : runs) {
    for (Index at = run.begin - run.begin % kStretch; at < run.end; at += kStretch) {
      stretches.push_back({mix(phase, 0) + at / kStretch * kGoldenStep,
                           {line_start(corpus, std::max(at, run.begin), run),
                            line_start(corpus, at + kStretch, run)}});
    }
  }
  std::ranges::sort(stretches);
  std::vector<Run> sample;
  total = 0;
  for (const auto& [lot, stretch] : stretches) {
    if (total >= tokens) break;
    total += sample.emplace_back(stretch).size();
  }
  return union_of(std::move(sample));
}

}  // namespace listreader::layout
