// Rows of floats in blocks of eight. The width is fixed, so that sums come out the same on every
// processor, whatever instructions it has.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "text/vectorized.hpp"

namespace listreader::tagger {

inline constexpr std::size_t kLanes = 8;

using Floats = float __attribute__((vector_size(kLanes * sizeof(float))));
using Integers = std::int32_t __attribute__((vector_size(sizeof(Floats))));
using Bits = std::uint32_t __attribute__((vector_size(sizeof(Floats))));

struct alignas(sizeof(Floats)) Block {
  Floats lanes{};
};

constexpr std::size_t blocks_for(std::size_t floats) { return (floats + kLanes - 1) / kLanes; }

inline float* floats(Block* row) { return reinterpret_cast<float*>(row); }
inline const float* floats(const Block* row) { return reinterpret_cast<const float*>(row); }

/// Combines the lanes by halves.
template <typename Lanes, typename Combine>
auto reduce(const Lanes& x, Combine combine) {
  const auto four =
      combine(__builtin_shufflevector(x, x, 0, 1, 2, 3), __builtin_shufflevector(x, x, 4, 5, 6, 7));
  const auto two = combine(four, __builtin_shufflevector(four, four, 2, 3, 2, 3));
  return combine(two, __builtin_shufflevector(two, two, 1, 1, 1, 1))[0];
}

inline float sum(const Floats& x) { return reduce(x, std::plus()); }

/// Lane by lane, since a processor with narrower vectors would otherwise use none.
inline Floats larger(const Floats& x, const Floats& y) {
  Floats most;
#pragma omp simd
  for (std::size_t lane = 0; lane < kLanes; ++lane)
    most[lane] = x[lane] > y[lane] ? x[lane] : y[lane];
  return most;
}

/// It writes the whole block, since reading one whole just after a part was written stalls.
inline void set_first(Block* row, float number) {
  row->lanes = __builtin_shufflevector(row->lanes, Floats{number}, 8, 1, 2, 3, 4, 5, 6, 7);
}

inline float largest(const Floats& x) {
  return reduce(x, [](auto one, auto other) { return one > other ? one : other; });
}

/// Calls `run(blocks)`. Within a hot function, each usual number of blocks then gets code of its
/// own, in which the loops over a row are unrolled.
template <std::size_t Usual = 6, typename Run>
void with_width(std::size_t blocks, Run run) {
  if constexpr (Usual == 0) {
    run(blocks);
  } else if (blocks == Usual) {
    run(Usual);
  } else {
    with_width<Usual - 1>(blocks, run);
  }
}

inline void add_scaled(Block* __restrict total, const Block* __restrict row, float scale,
                       std::size_t blocks) {
  for (std::size_t b = 0; b < blocks; ++b) total[b].lanes += row[b].lanes * scale;
}

/// Calls `visit` with the index of each float of a row that is above `least`.
template <typename Visit>
void for_each_above(const Block* row, std::size_t blocks, float least, Visit visit) {
  constexpr Bits kBits = {1, 2, 4, 8, 16, 32, 64, 128};
  constexpr std::size_t kBlocksPerHalf = 4;
  const auto half_at = [&](std::size_t first) -> std::uint64_t {
    if (first >= blocks) return 0;
    Bits above{};
    for (std::size_t b = first; b < std::min(blocks, first + kBlocksPerHalf); ++b) {
      above |= row[b].lanes > least ? kBits << (b - first) * kLanes : Bits{};
    }
    return reduce(above, std::bit_or());
  };
  for (std::size_t first = 0; first < blocks; first += 2 * kBlocksPerHalf) {
    std::uint64_t bits = half_at(first) | half_at(first + kBlocksPerHalf) << 32U;
    for (; bits != 0; bits &= bits - 1) visit(first * kLanes + std::countr_zero(bits));
  }
}

/// Adds rows to `total`. `terms` takes a function, and calls it with each row and its factor. The
/// sums stay in registers, up to `Count` blocks at a time.
template <std::size_t Count = 12, typename Cell, typename Terms>
void add_terms(Cell* total, std::size_t blocks, Terms terms, std::size_t first = 0) {
  for (; first + Count <= blocks; first += Count) {
    using Lanes = decltype(total->lanes);
    using Number = std::remove_cvref_t<decltype(total->lanes[0])>;
    std::array<Lanes, Count> sums;
#pragma GCC unroll 12  // or it becomes a call to copy memory
    for (std::size_t b = 0; b < Count; ++b) sums[b] = total[first + b].lanes;
    terms([&](const Cell* row, Number factor) {
      for (std::size_t b = 0; b < Count; ++b) sums[b] += row[first + b].lanes * factor;
    });
#pragma GCC unroll 12
    for (std::size_t b = 0; b < Count; ++b) total[first + b].lanes = sums[b];
  }
  if constexpr (Count > 1) {
    if (first < blocks) add_terms<Count - 1>(total, blocks, terms, first);
  }
}

/// The first half of raising e to the power of x, with x held within the limit.
inline Floats bounded_exponent(const Floats& x, float limit) {
  constexpr float kLog2E = 1.44269504F;
  constexpr float kBias = 127;  // of a float's exponent
  const Floats low = Floats{} - limit;
  return -larger(-larger(x, low), low) * kLog2E + kBias;
}

/// The second half, good to five digits. Each step waits for the last, so blocks go side by side.
template <std::size_t Count>
void raise_exponents(Block* row) {
  std::array<Floats, Count> part;
  std::array<Floats, Count> series;
#pragma GCC unroll 4
  for (std::size_t b = 0; b < Count; ++b) {
    const Integers whole = __builtin_convertvector(row[b].lanes, Integers);
    part[b] = row[b].lanes - __builtin_convertvector(whole, Floats);
    row[b].lanes = reinterpret_cast<Floats>(whole << 23);
    series[b] = Floats{} + 0.01342655F;
  }
#pragma GCC unroll 4
  for (const float factor : {0.05224090F, 0.24128268F, 0.69304402F, 1.0F}) {
#pragma GCC unroll 4
    for (std::size_t b = 0; b < Count; ++b) series[b] = factor + part[b] * series[b];
  }
#pragma GCC unroll 4
  for (std::size_t b = 0; b < Count; ++b) row[b].lanes *= series[b];
}

/// e to the power of x, with x held within the limit.
inline Floats bounded_exp(const Floats& x, float limit) {
  Block power{bounded_exponent(x, limit)};
  raise_exponents<1>(&power);
  return power.lanes;
}

/// Rows of equal length, all zero at first.
class Table {
 public:
  Table() = default;
  Table(std::size_t rows, std::size_t blocks) : blocks_(blocks), cells_(rows * blocks) {}

  /// Makes room for reuse; what the rows then hold is unspecified.
  void reshape(std::size_t rows, std::size_t blocks) {
    blocks_ = blocks;
    if (cells_.size() < rows * blocks) cells_.resize(rows * blocks);
  }

  Block* operator[](std::size_t row) { return &cells_[row * blocks_]; }
  const Block* operator[](std::size_t row) const { return &cells_[row * blocks_]; }
  float& at(std::size_t row, std::size_t column) { return floats((*this)[row])[column]; }
  float at(std::size_t row, std::size_t column) const { return floats((*this)[row])[column]; }
  std::size_t blocks() const { return blocks_; }

 private:
  std::size_t blocks_ = 0;
  std::vector<Block> cells_;
};

}  // namespace listreader::tagger
