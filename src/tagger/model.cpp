// Weights are shared without being stored twice: a step for one label is passed on to its kin,
// which is the same as giving every leaf and group a weight of its own. Scoring and stepping cost
// the number of features times the number of labels.
#include "tagger/model.hpp"

#include <algorithm>
#include <cmath>

namespace listreader::tagger {
namespace {

constexpr float kStateLimit = 20;
constexpr float kEdgeLimit = 12;
constexpr float kInertia = 1.0F;  // AdaGrad's sum of squares before the first step
constexpr float kNoGradient = 2e-3F;

/// The shares of a step that go to the label itself and to its kin.
struct Sharing {
  float own;
  float leaf;
  float parent;
  float all;
};

constexpr float kWordGain = 2.0F;
constexpr float kKindOwn = 0.3F;
constexpr float kKindLeaf = 0.7F;
constexpr float kKindParent = 0.1F;
constexpr float kWhoseOwn = 0.5F;
constexpr float kWhoseLeaf = 0.2F;
constexpr float kWhoseParent = 0.4F;
constexpr float kStateAll = 0.2F;
constexpr float kEdgeAll = 0.3F;
constexpr float kGapOwn = 0.3F;
constexpr float kGapAll = 0.7F;
constexpr float kRecordOwn = 1.0F;

Sharing sharing_of(Group group, std::size_t channel) {
  const bool is_state = group < kContour;
  if (is_state && channel == kGap) return {kGapOwn, 0, 0, kGapAll};
  const float all = is_state ? kStateAll : kEdgeAll;
  if (group == kContent || group == kContour) return {kKindOwn, kKindLeaf, kKindParent, all};
  return {kWhoseOwn, kWhoseLeaf, kWhoseParent, all};
}

Table make_kinship(const Labels& labels, Sharing sharing, bool with_record) {
  Table kinship(labels.size(), blocks_for(labels.size()));
  kinship.at(kRecord, kRecord) = kRecordOwn;
  for (Label one = with_record ? 0 : 1; one < labels.size(); ++one) {
    for (Label other = with_record ? 0 : 1; other < labels.size(); ++other) {
      const Path& a = labels[one];
      const Path& b = labels[other];
      const bool siblings = one == other || (a.parent == b.parent && a.depth > 2);
      kinship.at(one, other) = sharing.all + (one == other ? sharing.own : 0) +
                               (a.leaf == b.leaf ? sharing.leaf : 0) +
                               (siblings ? sharing.parent : 0);
    }
  }
  return kinship;
}

template <typename FindRow>
Observation make_observation(const Features& features, Prior prior, FindRow find_row) {
  Observation observation;
  observation.prior = prior;
  std::uint8_t count = observation.ends[0] = 0;
  for (std::size_t group = 0; group < kGroups; ++group) {
    for (std::size_t at = kGroupStarts[group]; at < kGroupStarts[group + 1]; ++at) {
      if (features[at] == 0) continue;
      observation.rows[count] = find_row(features[at]);
      count += observation.rows[count] != 0 ? 1 : 0;
    }
    observation.ends[group + 1] = count;
  }
  return observation;
}

void add_rows(const Block* weights, std::span<const std::uint32_t> rows, std::size_t blocks,
              float scale, Block* scores) {
  for (std::size_t b = 0; b < blocks; b += 2) {
    Floats first{};
    Floats second{};
    for (const std::uint32_t row : rows) {
      first += weights[row * blocks + b].lanes;
      second += weights[row * blocks + b + 1].lanes;
    }
    scores[b].lanes = first * scale;
    scores[b + 1].lanes = second * scale;
  }
}

LISTREADER_VECTORIZED void find_factors(const Block* weights, const Observation& observation,
                                        const Novelty& novelty, std::size_t width, float scale,
                                        Block* factors) {
  const std::span rows(observation.rows.data(), observation.ends[kGroups]);
  Block* edges = factors + kStart * width;
  add_rows(weights, rows.first(observation.ends[kContour]), 2 * width, scale, factors);
  add_rows(weights, rows.subspan(observation.ends[kContour]), 2 * width, scale, edges);

  const Prior& prior = observation.prior;
  constexpr Floats kFirst = {1};
  factors[0].lanes += kFirst * prior.outside;
  edges[0].lanes += kFirst * (prior.record_edge - prior.field_edge);
  edges[width].lanes += kFirst * (prior.record_edge - prior.field_edge);
  for (const std::uint16_t row : prior.novelty) {
    for (std::size_t b = 0; b < kEnd * width; ++b) factors[b].lanes += novelty[row][b].lanes;
  }
  for (std::size_t b = 0; b < width; ++b) factors[kGap * width + b].lanes += prior.gap;
  Floats most = factors[0].lanes;
  for (std::size_t b = 0; b < 2 * width; ++b) {
    most = larger(most, factors[b].lanes);
  }
  const float top = largest(most);
  for (std::size_t b = 0; b < 2 * width; ++b) {
    factors[b].lanes = bounded_exp(factors[b].lanes - top, kStateLimit);
    edges[b].lanes = bounded_exp(edges[b].lanes + prior.field_edge, kEdgeLimit);
  }
}

/// Returns the gradient's squared length.
LISTREADER_VECTORIZED float share_step(const std::array<Table, 2>& kinship, const Block* gradient,
                                       Block* step) {
  const std::size_t width = kinship[0].blocks();
  std::fill_n(step, 2 * width, Block{});
  float square = 0;
  for (std::size_t b = 0; b < 2 * width; ++b) {
    const Floats squares = gradient[b].lanes * gradient[b].lanes;
    if (sum(squares) < kNoGradient * kNoGradient) continue;
    const std::size_t channel = b / width;
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      if (squares[lane] < kNoGradient * kNoGradient) continue;
      square += squares[lane];
      const Block* kin = kinship[channel][b % width * kLanes + lane];
      for (std::size_t c = 0; c < width; ++c) {
        step[channel * width + c].lanes += kin[c].lanes * gradient[b].lanes[lane];
      }
    }
  }
  return square;
}

LISTREADER_VECTORIZED void step_rows(std::span<const std::uint32_t> rows,
                                     std::span<const Block> step, float square, float rate,
                                     const float* gains, float* squares, Block* weights) {
  for (const std::uint32_t row : rows) {
    squares[row] += square;
    const float scale = rate * gains[row] / std::sqrt(squares[row]);
    for (std::size_t b = 0; b < step.size(); ++b) {
      weights[row * step.size() + b].lanes += step[b].lanes * scale;
    }
  }
}

}  // namespace

Model::Model(const Corpus& corpus, const Lessons& lessons)
    : labels_(lessons.labels.size()),
      width_(blocks_for(labels_)),
      transitions_(lessons.labels, lessons.records),
      novelty_(corpus, lessons),
      gains_(1),
      shared_step_(2 * width_) {
  for (const Group group : {kContent, kSetting, kContour, kCue}) {
    for (std::size_t channel = 0; channel < 2; ++channel) {
      const bool is_gap = group < kContour && channel == kGap;
      kinship_[group][channel] = make_kinship(lessons.labels, sharing_of(group, channel), is_gap);
    }
  }
}

Observation Model::observe(const Features& features, Prior prior) const {
  return make_observation(features, prior, [&](Key key) { return rows_.find(key); });
}

Observation Model::admit(const Features& features, Prior prior) {
  const Observation observation = make_observation(features, prior, [&](Key key) {
    const std::uint32_t row = rows_.insert(key);
    if (row == gains_.size()) gains_.push_back((key & kNamesWord) != 0 ? kWordGain : 1);
    return row;
  });
  squares_.resize(rows_.size() + 1, kInertia);
  weights_.resize(squares_.size() * 2 * width_);
  return observation;
}

void Model::score(const Observation& observation, float scale, Block* factors) const {
  find_factors(weights_.data(), observation, novelty_, width_, scale, factors);
}

void Model::step(const Observation& observation, const Block* gradient, float rate) {
  for (std::size_t group = 0; group < kGroups; ++group) {
    const Block* half = gradient + (group < kContour ? 0 : kStart * width_);
    const float square = share_step(kinship_[group], half, shared_step_.data());
    if (square == 0) continue;
    const std::span rows(observation.rows.data() + observation.ends[group],
                         observation.rows.data() + observation.ends[group + 1]);
    step_rows(rows, shared_step_, square, rate, gains_.data(), squares_.data(), weights_.data());
  }
}

void apply(const Block* mask, std::size_t width, Block* factors) {
  for (std::size_t b = 0; b < 2 * width; ++b) factors[b].lanes *= mask[b].lanes;
}

}  // namespace listreader::tagger
