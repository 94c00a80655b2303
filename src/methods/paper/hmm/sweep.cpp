#include "methods/paper/hmm/sweep.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "text/vectorized.hpp"

namespace listreader::hmm {
namespace {

/// Runs down a band's strands, with a running maximum for the deletions within each.
void sweep_band(const Sweep& data, std::size_t first_lane, std::size_t slot, std::size_t rows) {
  const auto larger = [](float one, float other) { return one > other ? one : other; };
  const float insertion_emission = data.insertion_emission + data.shift;
  std::array<float, kLanes> stepping;
  std::array<float, kLanes> skipping;
  std::array<float, kLanes> best;
#pragma omp simd
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    stepping[lane] = data.entering[first_lane + lane];
    skipping[lane] = data.skipping[first_lane + lane];
    best[lane] = -std::numeric_limits<float>::infinity();
  }
  for (; rows > 0; --rows) {
#pragma omp simd  // a slot is read before it is written, and in no other lane
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const std::size_t at = slot + lane;
      const float word = data.words[at];
      const float inserted = data.insertions[at] + data.inserted[at];
      const float inserting = word + data.insertion_count[at];
      const float next_word =
          larger(stepping[lane], skipping[lane]) + (data.emission[at] + data.shift);
      data.next_words[at] = next_word;
      data.next_insertions[at] = larger(inserting, inserted) + insertion_emission;
      best[lane] = larger(best[lane], next_word);
      stepping[lane] = larger(word, inserted);
      skipping[lane] = larger(skipping[lane], word + data.deletion);
    }
    slot += kLanes;
  }
  std::ranges::copy(best, data.next_best + first_lane);
}

// By value, so that the stores cannot alias it.
LISTREADER_VECTORIZED void sweep_bands(const Sweep data) {
  std::size_t first_lane = 0;
  std::size_t first_slot = 0;
  for (const std::size_t rows : data.band_rows) {
    sweep_band(data, first_lane, first_slot, rows);
    first_lane += kLanes;
    first_slot += rows * kLanes;
  }
}

}  // namespace

void sweep(const Sweep& data) { sweep_bands(data); }

}  // namespace listreader::hmm
