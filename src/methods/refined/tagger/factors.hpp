// From the sums of a token's weights to its factors in the lattice. It is inline, so that it is
// compiled for the instructions of the hot functions that call it.
#pragma once

#include "methods/refined/tagger/priors.hpp"

namespace listreader::tagger {

/// `scores` has all the channels, and becomes the factors.
inline void make_factors(const Prior& prior, const Novelty& novelty, std::size_t width,
                         Block* __restrict scores) {
  constexpr float kStateLimit = 20;
  constexpr float kEdgeLimit = 12;
  constexpr Floats kFirst = {1};
  Block* edges = scores + kStart * width;
  scores[0].lanes += kFirst * prior.outside;
  edges[0].lanes += kFirst * (prior.record_edge - prior.field_edge);
  edges[width].lanes += kFirst * (prior.record_edge - prior.field_edge);
  for (std::size_t b = 0; b < width; ++b) scores[kGap * width + b].lanes += prior.gap;
  add_terms(scores, width, [&](auto add) {
    for (const std::uint16_t row : prior.novelty) add(novelty[row], 1);
  });
  add_terms(edges, 2 * width, [&](auto add) {
    for (const std::uint16_t row : prior.novelty) add(novelty[row] + width, 1);
  });

  Floats most = scores[0].lanes;
  for (std::size_t b = 0; b < 2 * width; ++b) most = larger(most, scores[b].lanes);
  const float top = largest(most);
  for (std::size_t b = 0; b < 2 * width; ++b) {
    scores[b].lanes = bounded_exponent(scores[b].lanes - top, kStateLimit);
    edges[b].lanes = bounded_exponent(edges[b].lanes + prior.field_edge, kEdgeLimit);
  }
  for (std::size_t b = 0; b < width; ++b) raise_exponents<kChannels>(scores + b * kChannels);
}

}  // namespace listreader::tagger
