#include "methods/refined/tagger/scorer.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "methods/refined/tagger/factors.hpp"

namespace listreader::tagger {
namespace {

constexpr std::size_t kRememberedWords = 2048;

/// So that no sum of a token's weights can overflow.
constexpr int kMostUnits = std::numeric_limits<std::int16_t>::max() / kMostFeatures;

LISTREADER_VECTORIZED float largest_size(std::span<const Block> weights) {
  Floats most{};
  for (const Block& block : weights) most = larger(most, larger(block.lanes, -block.lanes));
  return largest(most);
}

/// The first block goes in the low halves of the lanes, and the second in the high ones.
Scorer::Pair pack(const Block* blocks, float unit) {
  const auto rounded = [&](const Block& block) {
    const Floats positive = block.lanes / unit + (kMostUnits + 0.5F);
    return reinterpret_cast<Bits>(__builtin_convertvector(positive, Integers) - kMostUnits);
  };
  return {
      reinterpret_cast<Scorer::Shorts>((rounded(blocks[0]) & 0xFFFFU) | rounded(blocks[1]) << 16U)};
}

}  // namespace

Scorer::Scorer(const Corpus& corpus, const Model& model)
    : corpus_(corpus),
      model_(model),
      unit_(std::max(largest_size(model.weights_), 1.0F) / kMostUnits),
      weights_(model.width_) {
  for (std::uint32_t row = 1; row <= model.rows_.size(); ++row) {
    const std::span blocks(&model.weights_[2 * row * model.width_], 2 * model.width_);
    if (largest_size(blocks) < unit_ / 2) continue;
    rows_.insert(model.rows_.keys()[row]);
    for (std::size_t b = 0; b < blocks.size(); b += 2) weights_.push_back(pack(&blocks[b], unit_));
  }
}

/// A feature that has no weights gets the first row, which is all zeros.
void Scorer::add_weights(std::span<const Key> features, std::size_t width, Pair* sums) const {
  add_terms(sums, width, [&](auto add) {
    for (const Key key : features) add(&weights_[rows_.find(key) * width], 1);
  });
}

const Scorer::Pair* Scorer::sums_of_word(Index token, std::size_t width, Memory& memory) const {
  const std::uint32_t word = corpus_.tokens[token].word + 1;
  const std::size_t place = word % kRememberedWords;
  Pair* sums = &memory.sums[place * width];
  if (std::exchange(memory.words[place], word) != word) {
    std::fill_n(sums, width, Pair{});
    add_weights(FeatureReader::of_word(corpus_.word(token)).of(kContent, kGroups), width, sums);
  }
  return sums;
}

void Scorer::spread(const Pair* sums, std::size_t width, Block* scores) const {
  for (std::size_t b = 0; b < width; ++b) {
    const auto both = reinterpret_cast<Integers>(sums[b].lanes);
    scores[2 * b].lanes = __builtin_convertvector(both << 16 >> 16, Floats) * unit_;
    scores[2 * b + 1].lanes = __builtin_convertvector(both >> 16, Floats) * unit_;
  }
}

LISTREADER_VECTORIZED void Scorer::score(Run tokens, Memory& memory, Table& factors) const {
  memory.words.resize(kRememberedWords);
  memory.sums.resize(kRememberedWords * model_.width_);
  Rows sums(2 * model_.width_);
  with_width(model_.width_, [&](std::size_t width) {
    for (Index token = tokens.begin; token < tokens.end; ++token) {
      const FeatureList<Key> features = model_.features_.around(token);
      for (const Key key : features.of(kContent, kGroups)) rows_.expect(key);
      const Prior prior = model_.priors_.at(token);
      const Pair* of_word = sums_of_word(token, width, memory);
      for (std::size_t b = 0; b < width; ++b) {
        sums[b].lanes = of_word[b].lanes;
        sums[width + b].lanes = Shorts{};
      }
      add_weights(features.of(kContent, kContour), width, sums.data());
      add_weights(features.of(kContour, kGroups), width, sums.data() + width);
      Block* row = factors[token - tokens.begin];
      spread(sums.data(), 2 * width, row);
      make_factors(prior, model_.novelty_, width, row);
    }
  });
}

}  // namespace listreader::tagger
