// Weights are shared without being stored twice: a step for one label is passed on to its kin,
// which is the same as giving every leaf and group a weight of its own. Scoring and stepping cost
// the number of features times the number of labels.
#include "methods/refined/tagger/model.hpp"

#include <algorithm>
#include <cmath>

#include "methods/refined/tagger/factors.hpp"

namespace listreader::tagger {
namespace {

constexpr float kNoGradient = 2e-3F;

Table make_kinship(const TrainingSet& training, Sharing sharing, bool with_record) {
  const Labels& labels = training.labels;
  Table kinship(labels.size(), blocks_for(labels.size()));
  kinship.at(kRecord, kRecord) = training.settings.record_own;
  for (Label one = with_record ? 0 : 1; one < labels.size(); ++one) {
    for (Label other = with_record ? 0 : 1; other < labels.size(); ++other) {
      const Path& a = labels[one];
      const Path& b = labels[other];
      const bool siblings = one == other || (a.parent == b.parent && a.depth > 2);
      const float kin = (a.leaf == b.leaf ? sharing.leaf : 0) + (siblings ? sharing.parent : 0);
      kinship.at(one, other) =
          sharing.all + (one == other ? sharing.own + kin : training.settings.kinship * kin);
    }
  }
  return kinship;
}

void add_rows(const Block* weights, std::span<const std::uint32_t> rows, std::size_t blocks,
              float scale, Block* scores) {
  for (std::size_t b = 0; b < blocks; ++b) scores[b].lanes = Floats{};
  add_terms(scores, blocks, [&](auto add) {
    for (const std::uint32_t row : rows) add(weights + row * blocks, scale);
  });
}

LISTREADER_VECTORIZED void find_factors(const Block* weights, const Observation& observation,
                                        const Novelty& novelty, std::size_t blocks, float scale,
                                        Block* __restrict factors) {
  with_width(blocks, [&](std::size_t width) {
    Block* edges = factors + kStart * width;
    add_rows(weights, observation.rows.of(kContent, kContour), 2 * width, scale, factors);
    add_rows(weights, observation.rows.of(kContour, kGroups), 2 * width, scale, edges);
    make_factors(observation.prior, novelty, width, factors);
  });
}

/// Returns the gradient's squared length.
LISTREADER_VECTORIZED float share_step(const std::array<Table, 2>& kinship, std::size_t labels,
                                       const Block* gradient, Block* step) {
  const std::size_t width = kinship[0].blocks();
  std::fill_n(step, 2 * width, Block{});
  float square = 0;
  for (std::size_t b = 0; b < 2 * width; ++b) {
    const Block squares{gradient[b].lanes * gradient[b].lanes};
    const std::size_t channel = b < width ? 0 : 1;
    for_each_above(&squares, 1, kNoGradient * kNoGradient, [&](std::size_t lane) {
      const std::size_t label = (b - channel * width) * kLanes + lane;
      // Where an answer allows no path, the lattice starts afresh, which fills the padding too.
      if (label >= labels) return;
      square += squares.lanes[lane];
      add_scaled(step + channel * width, kinship[channel][label], gradient[b].lanes[lane], width);
    });
  }
  return square;
}

LISTREADER_VECTORIZED void step_rows(std::span<const std::uint32_t> rows,
                                     std::span<const Block> step, float square, float rate,
                                     const float* gains, float* squares, Block* weights) {
  for (const std::uint32_t row : rows) {
    squares[row] += square;
    add_scaled(weights + row * step.size(), step.data(),
               rate * gains[row] / std::sqrt(squares[row]), step.size());
  }
}

}  // namespace

Model::Model(const Corpus& corpus, const TrainingSet& training)
    : settings_(training.settings),
      labels_(training.labels.size()),
      width_(blocks_for(labels_)),
      features_(corpus, training),
      priors_(corpus, training),
      transitions_(training),
      novelty_(corpus, training),
      gains_(1),
      shared_step_(2 * width_) {
  for (const Group group : {kContent, kSetting, kContour, kCue}) {
    for (std::size_t channel = 0; channel < 2; ++channel) {
      const bool is_gap = group < kContour && channel == kGap;
      kinship_[group][channel] = make_kinship(
          training, is_gap ? settings_.sharing_of_gaps : settings_.sharing[group], is_gap);
    }
  }
}

Observation Model::admit(Index token) {
  const auto admit_feature = [&](Key key) {
    const std::uint32_t row = rows_.insert(key);
    if (row == gains_.size()) gains_.push_back((key & kNamesWord) != 0 ? settings_.word_gain : 1);
    return row;
  };
  const Observation observation{features_.at(token).filter(admit_feature), priors_.at(token)};
  squares_.resize(gains_.size(), settings_.inertia);
  weights_.resize(gains_.size() * 2 * width_);
  return observation;
}

void Model::score(const Observation& observation, float scale, Block* factors) const {
  find_factors(weights_.data(), observation, novelty_, width_, scale, factors);
}

void Model::step(const Observation& observation, const Block* gradient, float rate) {
  for (std::size_t group = 0; group < kGroups; ++group) {
    const Block* half = gradient + (group < kContour ? 0 : kStart * width_);
    const float square = share_step(kinship_[group], labels_, half, shared_step_.data());
    if (square == 0) continue;
    step_rows(observation.rows.of(group, group + 1), shared_step_, square, rate, gains_.data(),
              squares_.data(), weights_.data());
  }
}

LISTREADER_VECTORIZED void apply(const Block* mask, std::size_t width, Block* factors) {
  for (std::size_t b = 0; b < 2 * width; ++b) factors[b].lanes *= mask[b].lanes;
}

}  // namespace listreader::tagger
