#include "linking/matching.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <numeric>

namespace listreader::linking {
namespace {

constexpr int kFittingRounds = 4;
constexpr int kPropagationRounds = 5;
constexpr double kLeastOdds = 2e-4;  // of a candidate that is kept
constexpr double kSure = 0.9;
constexpr int kWidestWindow = 10;
// Someone with a wrong surname is still in the right part of the alphabet.
constexpr int kNear = 40;
constexpr float kFarAway = 0.05F;
constexpr int kNowhere = -1;

// The places in the last list between which a newcomer's neighbours say that it stood.
struct Window {
  int first = 0;
  int last = -1;

  int size() const { return last - first + 1; }
  bool holds(int place) const { return place >= first && place <= last; }
};

class Matching {
 public:
  Matching(const Vocabulary& vocabulary, Tracks& tracks, std::span<const Profile> newcomers,
           Weights& weights, const MatchOptions& options)
      : vocabulary_(vocabulary),
        tracks_(tracks),
        newcomers_(newcomers),
        weights_(weights),
        options_(options),
        candidates_(newcomers.size()) {
    const auto& strata = tracks.strata();
    // Those of this volume and the last.
    people_ = static_cast<float>(std::accumulate(strata.begin(), strata.begin() + 9, 1.0));
    weights.set_known(strata);
    weights.fit();
  }

  std::vector<Pairing> run() {
    const Blocks& blocks = tracks_.blocks();
    tbb::parallel_for(std::size_t{0}, newcomers_.size(), [&](std::size_t newcomer) {
      static thread_local std::vector<std::uint32_t> found;
      found.clear();
      blocks.find(newcomers_[newcomer], found);
      std::ranges::sort(found);
      found.erase(std::unique(found.begin(), found.end()), found.end());
      for (const std::uint32_t track : found) consider(newcomer, track, 1);
    });
    fit(2);
    if (options_.follows_last_list) weigh_order();
    fit(kFittingRounds);
    weights_.settle();
    return std::move(pairings_);
  }

 private:
  void consider(std::size_t newcomer, std::uint32_t track, float by_order_alone) {
    const Track& known = tracks_[track];
    const Stratum stratum = tracks_.stratum_of(known);
    if (known.is_closed || (options_.is_further_pass && stratum.recency != Recency::this_list)) {
      return;
    }
    const auto comparison = compare({vocabulary_, known.profile, newcomers_[newcomer]}, people_);
    if (!comparison) return;
    const Candidate candidate{track, stratum, *comparison, 1, by_order_alone};
    if (weights_.odds(newcomers_[newcomer], candidate) < kLeastOdds) return;
    candidates_[newcomer].push_back(candidate);
  }

  template <typename Visit>
  void each_pairing(Visit visit) {
    auto pairing = pairings_.begin();
    for (std::uint32_t newcomer = 0; newcomer < candidates_.size(); ++newcomer) {
      for (const Candidate& candidate : candidates_[newcomer])
        visit(newcomer, candidate, *pairing++);
    }
  }

  void fit(int rounds) {
    std::size_t size = 0;
    for (const auto& candidates : candidates_) size += candidates.size();
    pairings_.assign(size, {});
    for (int round = 0; round < rounds; ++round) {
      each_pairing([&](std::uint32_t newcomer, const Candidate& candidate, Pairing& pairing) {
        const double odds = weights_.odds(newcomers_[newcomer], candidate);
        pairing = {newcomer, candidate.track, odds, pairing.unrivalled};
      });
      assign(pairings_, tracks_.size(), options_.repeats, kPropagationRounds);
      each_pairing([&](std::uint32_t newcomer, const Candidate& candidate, const Pairing& pairing) {
        if (pairing.probability < 1e-3) return;
        weights_.count(newcomers_[newcomer], candidate, pairing.probability);
      });
      weights_.fit();
    }
  }

  std::vector<Window> find_windows(const std::vector<int>& places) const {
    std::vector<int> found(newcomers_.size(), kNowhere);
    for (const Pairing& pairing : pairings_) {
      if (pairing.probability > kSure) found[pairing.newcomer] = places[pairing.known];
    }
    std::vector<Window> windows(found.size());
    int above = kNowhere;
    for (std::size_t at = 0; at < found.size(); ++at) {
      windows[at].first = above + 1;
      if (found[at] != kNowhere) above = found[at];
    }
    int below = static_cast<int>(tracks_.last_alphabet().size());
    for (std::size_t at = found.size(); at-- > 0;) {
      windows[at].last = below - 1;
      if (found[at] != kNowhere) below = found[at];
    }
    return windows;
  }

  // A place between the neighbours' places stands in for a surname that was lost, and tells apart
  // those whose names are the same.
  void weigh_order() {
    const std::vector<std::uint32_t>& last = tracks_.last_alphabet();
    std::vector<int> places(tracks_.size(), kNowhere);
    for (std::size_t at = 0; at < last.size(); ++at) places[last[at]] = static_cast<int>(at);
    const std::vector<Window> windows = find_windows(places);
    float in_place = 1;
    float all = 2;
    for (const Pairing& pairing : pairings_) {
      if (pairing.probability <= kSure || places[pairing.known] == kNowhere) continue;
      ++all;
      if (windows[pairing.newcomer].holds(places[pairing.known])) ++in_place;
    }
    const float usual = in_place / all;
    tbb::parallel_for(std::size_t{0}, newcomers_.size(), [&](std::size_t newcomer) {
      weigh_places(newcomer, windows[newcomer], places, usual);
    });
  }

  // `usual` is the share of people who are found within their windows.
  void weigh_places(std::size_t newcomer, Window window, const std::vector<int>& places,
                    float usual) {
    const std::vector<std::uint32_t>& last = tracks_.last_alphabet();
    const auto all = static_cast<float>(last.size());
    const bool is_narrow = window.size() > 0 && window.size() <= kWidestWindow;
    const float inside_alone = usual * all / static_cast<float>(window.size() + 1);
    std::vector<Candidate>& candidates = candidates_[newcomer];
    float namesakes = 0;
    float inside = 0;
    for (const Candidate& candidate : candidates) {
      if (places[candidate.track] == kNowhere ||
          candidate.comparison.level(Aspect::surname) > Level::alike)
        continue;
      ++namesakes;
      if (window.holds(places[candidate.track])) ++inside;
    }
    for (Candidate& candidate : candidates) {
      const int place = places[candidate.track];
      if (place == kNowhere) continue;
      const int distance = std::min(std::abs(place - window.first), std::abs(place - window.last));
      if (is_narrow && window.holds(place)) {
        candidate.by_order = std::max(usual * namesakes / std::max(inside, 1.0F), 1.0F);
        candidate.by_order_alone = inside_alone;
      } else {
        if (is_narrow) candidate.by_order = std::max(1 - usual, 0.5F);
        candidate.by_order_alone = distance > kNear ? kFarAway : (1 - usual) * all / (4 * kNear);
      }
    }
    for (int place = window.first; is_narrow && place <= window.last; ++place) {
      if (std::ranges::count(candidates, last[place], &Candidate::track) > 0) continue;
      consider(newcomer, last[place], inside_alone);
    }
  }

  const Vocabulary& vocabulary_;
  Tracks& tracks_;
  std::span<const Profile> newcomers_;
  Weights& weights_;
  MatchOptions options_;
  float people_ = 0;
  std::vector<std::vector<Candidate>> candidates_;  // by newcomer
  std::vector<Pairing> pairings_;                   // one for each of those
};

}  // namespace

std::vector<Pairing> match(const Vocabulary& vocabulary, Tracks& tracks,
                           std::span<const Profile> newcomers, Weights& weights,
                           const MatchOptions& options) {
  return Matching(vocabulary, tracks, newcomers, weights, options).run();
}

}  // namespace listreader::linking
