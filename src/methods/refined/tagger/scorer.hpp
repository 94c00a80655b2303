// Scores a whole book's tokens by a model's weights, faster than the model can while it learns.
#pragma once

#include <tbb/cache_aligned_allocator.h>

#include <cstdint>
#include <vector>

#include "methods/refined/tagger/model.hpp"

namespace listreader::tagger {

/// Keeps the weights as they are now, rounded to 16 bits. They then take half the room and half the
/// additions, and their sums are exact, so that part of a sum can be kept for later.
class Scorer {
 public:
  using Shorts = std::int16_t __attribute__((vector_size(sizeof(Floats))));
  struct alignas(sizeof(Shorts)) Pair {  // of blocks
    Shorts lanes{};
  };
  using Rows = std::vector<Pair, tbb::cache_aligned_allocator<Pair>>;

  /// What the words that a thread has lately met score by themselves.
  struct Memory {
    std::vector<std::uint32_t> words;  // from 1
    Rows sums;
  };

  /// The model must outlive it.
  Scorer(const Corpus& corpus, const Model& model);

  /// Sets a row of `factors` for each token.
  void score(Run tokens, Memory& memory, Table& factors) const;

 private:
  void add_weights(std::span<const Key> features, std::size_t width, Pair* sums) const;
  const Pair* sums_of_word(Index token, std::size_t width, Memory& memory) const;
  void spread(const Pair* sums, std::size_t width, Block* scores) const;

  const Corpus& corpus_;
  const Model& model_;
  float unit_;
  KeyIndex rows_;  // of the features that have any weight
  Rows weights_;
};

}  // namespace listreader::tagger
