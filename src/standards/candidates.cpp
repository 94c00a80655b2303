#include "standards/candidates.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "text/key.hpp"

namespace listreader::standards {
namespace {

constexpr std::size_t kMostSources = 20000;
constexpr std::size_t kMostCandidates = 10;
constexpr float kFarBehind = 9;  // in rank: two more stray symbols, for as many uses

struct Listed {
  std::uint64_t classes = 0;  // a bit for each that it has
  std::uint32_t place = 0;
  std::uint8_t size = 0;
  std::uint8_t words = 0;
};

Listed listed(const Letters& letters, std::uint32_t place) {
  Listed entry{0, place, static_cast<std::uint8_t>(letters.size()),
               static_cast<std::uint8_t>(std::popcount(letters.starts))};
  for (const char32_t symbol : letters.symbols) entry.classes |= 1ULL << class_of(symbol);
  return entry;
}

bool is_comparable(const Letters& letters) {
  return letters.size() > 1 && letters.size() <= kMaxLetters;
}

// An abbreviation keeps the start, and damage to the start seldom comes with damage to the end.
text::Key start_key(const Letters& letters) { return text::mix(1, letters.symbols.front()); }
text::Key end_key(const Letters& letters) {
  return text::mix(2, letters.symbols[letters.size() - 2], letters.symbols.back());
}

class Finder {
 public:
  Finder(std::span<const Letters> spellings, std::span<const float> uses) : spellings_(spellings) {
    std::vector<std::uint32_t> order(spellings.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::uint32_t place) { return !is_comparable(spellings[place]); });
    std::ranges::stable_sort(order, std::greater(), [&](auto place) { return uses[place]; });
    order.resize(std::min(order.size(), kMostSources));
    for (const std::uint32_t place : order) {
      for (const text::Key key : {start_key(spellings[place]), end_key(spellings[place])}) {
        lists_[key].push_back(listed(spellings[place], place));
      }
    }
    for (const float count : uses) weights_.push_back(std::log(count));
  }

  std::vector<std::uint32_t> find(std::uint32_t place) const {
    const Letters& seen = spellings_[place];
    if (!is_comparable(seen)) return {};
    const Listed own = listed(seen, place);
    const int most_strays = own.size < 5 ? 1 : 2 + own.size / 12;
    const Subsequences subsequences(seen.symbols);
    std::vector<std::pair<float, std::uint32_t>> ranked;
    for (const bool by_start : {true, false}) {
      const auto list = lists_.find(by_start ? start_key(seen) : end_key(seen));
      if (list == lists_.end()) continue;
      const int most_size = by_start ? 5 * own.size + 4 : own.size + 2;
      for (const Listed& other : list->second) {
        if (other.size + most_strays < own.size || other.size > most_size ||
            other.words > own.words + 1 ||
            !has_at_most(own.classes & ~other.classes, most_strays)) {
          continue;
        }
        const Letters& source = spellings_[other.place];
        if (other.place == place || by_start != (source.symbols[0] == seen.symbols[0])) continue;
        const auto shared = static_cast<int>(subsequences.longest_with(source.symbols));
        if (own.size - shared > most_strays) continue;
        const int strays = own.size - shared + std::max(other.words - own.words, 0);
        ranked.emplace_back(5.0F * strays + 0.3F * (other.size - shared) - weights_[other.place],
                            other.place);
      }
    }
    std::vector<std::uint32_t> best(std::min(ranked.size(), kMostCandidates));
    std::partial_sort(ranked.begin(), ranked.begin() + std::ssize(best), ranked.end());
    for (std::size_t at = 0; at < best.size(); ++at) best[at] = ranked[at].second;
    while (!best.empty() && ranked[best.size() - 1].first > ranked[0].first + kFarBehind)
      best.pop_back();
    return best;
  }

 private:
  static bool has_at_most(std::uint64_t bits, int count) {
    for (; count > 0; --count) bits &= bits - 1;
    return bits == 0;
  }

  std::span<const Letters> spellings_;
  std::vector<float> weights_;
  std::unordered_map<text::Key, std::vector<Listed>> lists_;
};

}  // namespace

std::vector<std::vector<std::uint32_t>> find_candidates(std::span<const Letters> spellings,
                                                        std::span<const float> uses) {
  const Finder finder(spellings, uses);
  std::vector<std::vector<std::uint32_t>> candidates(spellings.size());
  tbb::parallel_for(std::size_t{0}, spellings.size(),
                    [&](std::size_t place) { candidates[place] = finder.find(place); });
  return candidates;
}

}  // namespace listreader::standards
