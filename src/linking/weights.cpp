#include "linking/weights.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace listreader::linking {
namespace {

using Levels = std::array<double, kLevels>;

constexpr auto kLost = static_cast<std::size_t>(Outcome::lost);
constexpr auto kGained = static_cast<std::size_t>(Outcome::gained);
constexpr auto kNeither = static_cast<std::size_t>(Outcome::neither);

constexpr double kPriorLinks = 100;  // what the priors count as
// What a value's being there says is much the same for all that go with it, so it is capped.
constexpr double kMostForPresence = 2;

// How the values of a copy agree, and those of an entry that is written anew where nothing changed.
constexpr Levels kCopies{0.92, 0.04, 0.01, 0.01, 0.02};
constexpr Levels kSurnames{0.88, 0.07, 0.015, 0.01, 0.025};
constexpr Levels kGivenNames{0.46, 0.35, 0.14, 0.035, 0.015};
constexpr Levels kAddresses{0.55, 0.02, 0.12, 0.02, 0.29};
constexpr Levels kWords{0.42, 0.13, 0.14, 0.1, 0.21};
constexpr Levels kDays{0.93, 0, 0, 0, 0.07};

Levels prior_levels(Aspect aspect, int years) {
  const auto changing = [&](Levels levels, double yearly) {
    const double lasting = std::max(std::pow(1 - yearly, years), 0.1);
    for (double& level : levels) level *= lasting;
    levels.back() += 1 - lasting;
    return levels;
  };
  switch (aspect) {
    case Aspect::surname:
    case Aspect::alias:
      return kSurnames;
    case Aspect::street:
      return changing(kAddresses, 0.1);
    case Aspect::trade:
    case Aspect::place:
      return changing(kWords, 0.035);
    case Aspect::note:
      return changing(kWords, 0.1);
    case Aspect::birth:
    case Aspect::death:
      return kDays;
    case Aspect::spouse:
      return changing(kGivenNames, 0.03 / std::max(years, 1));
    default:
      return kGivenNames;
  }
}

std::size_t gap_of(Stratum stratum) {
  if (stratum.recency <= Recency::this_volume) return 0;
  return stratum.recency == Recency::last_volume ? 1 : 2;
}

std::size_t sex_of(const Profile& profile) { return profile.is_marked_woman() ? 1 : 0; }

}  // namespace

Weights::Weights(std::span<const Profile> newcomers, int years, double repeats)
    : years_(std::max(years, 1)),
      repeats_(repeats),
      newcomers_(static_cast<double>(newcomers.size())) {
  std::array<double, 2> sizes{2, 2};
  for (auto& lacking : lacking_) lacking.fill(1);
  for (const Profile& newcomer : newcomers) {
    ++sizes[sex_of(newcomer)];
    for (std::size_t aspect = 0; aspect < kAspects; ++aspect) {
      if (!newcomer.has(Aspect(aspect))) ++lacking_[sex_of(newcomer)][aspect];
    }
  }
  for (std::size_t sex = 0; sex < 2; ++sex) {
    for (double& lacking : lacking_[sex]) lacking /= sizes[sex];
  }
}

std::array<double, 2> Weights::evidence(const Profile& newcomer, const Candidate& candidate) const {
  const Comparison& comparison = candidate.comparison;
  std::array<double, 2> evidence{};
  for (const Manner manner : {kCopied, kRenewed}) {
    const Part& part = ratios_[gap_of(candidate.stratum)][manner];
    const auto& ratios = part.outcomes[sex_of(newcomer)];
    const auto& surnames = ratios(Aspect::surname);
    const double named = surnames[comparison.outcomes(Aspect::surname)] * comparison.surname_rarity;
    const double misnamed = std::max<double>(surnames[kLevels - 1], comparison.surname_doubt / 2);
    const bool surnames_help = comparison.level(Aspect::surname) != Level::different;
    evidence[manner] = part.share * std::max(surnames_help ? named * candidate.by_order : 0,
                                             misnamed * candidate.by_order_alone);
    for (std::size_t aspect = 1; aspect < kAspects; ++aspect) {
      if (Aspect(aspect) != Aspect::house)
        evidence[manner] *= ratios[aspect][comparison.outcomes[aspect]];
    }
  }
  return evidence;
}

double Weights::odds(const Profile& newcomer, const Candidate& candidate) const {
  const auto [copied, renewed] = evidence(newcomer, candidate);
  const Comparison& comparison = candidate.comparison;
  const double odds =
      prior_odds_[candidate.stratum.index()] * comparison.rarity * (copied + renewed);
  return odds / (1 + odds / comparison.most_odds);
}

void Weights::count(const Profile& newcomer, const Candidate& candidate, double probability) {
  counts_.links[candidate.stratum.index()] += probability;
  const std::array<double, 2> both = evidence(newcomer, candidate);
  for (const Manner manner : {kCopied, kRenewed}) {
    Part& part = counts_.mixtures[gap_of(candidate.stratum)][manner];
    const double share = probability * both[manner] / (both[kCopied] + both[kRenewed]);
    part.share += share;
    for (std::size_t aspect = 0; aspect < kAspects; ++aspect) {
      part.outcomes[sex_of(newcomer)][aspect][candidate.comparison.outcomes[aspect]] += share;
    }
  }
}

void Weights::fit() {
  fitted_ = std::exchange(counts_, settled_);
  for (std::size_t gap = 0; gap < kGaps; ++gap) {
    const auto& [copied, renewed] = fitted_.mixtures[gap];
    const double usual = gap == 0 ? 0.4 : 0.6 * std::pow(0.85, years_in(gap));
    const double share =
        (copied.share + kPriorLinks * usual) / (copied.share + renewed.share + kPriorLinks);
    ratios_[gap][kCopied].share = share;
    ratios_[gap][kRenewed].share = 1 - share;
    for (std::size_t aspect = 0; aspect < kAspects; ++aspect) {
      for (const Manner manner : {kCopied, kRenewed}) fit_aspect(gap, manner, aspect);
    }
  }
  fit_priors();
}

void Weights::fit_aspect(std::size_t gap, Manner manner, std::size_t aspect) {
  const Outcomes& outcomes = fitted_.mixtures[gap][manner].outcomes;
  Levels levels = manner == kCopied ? kCopies : prior_levels(Aspect(aspect), years_in(gap));
  for (std::size_t at = 0; at < kLevels; ++at) {
    levels[at] = kPriorLinks * levels[at] + outcomes[0][aspect][at] + outcomes[1][aspect][at];
  }
  const double total = std::accumulate(levels.begin(), levels.end(), 0.0);
  for (std::size_t sex = 0; sex < 2; ++sex) {
    const auto& counts = outcomes[sex][aspect];
    const double lacking = lacking_[sex][aspect];
    const double changes = manner == kCopied ? 0.2 : 1;  // as often as between two people
    const double both = std::accumulate(counts.begin(), counts.begin() + kLevels, 0.0);
    const double lost =
        (counts[kLost] + kPriorLinks * changes * lacking) / (counts[kLost] + both + kPriorLinks);
    const double gained = (counts[kGained] + kPriorLinks * changes * (1 - lacking)) /
                          (counts[kNeither] + counts[kGained] + kPriorLinks);
    auto& ratios = ratios_[gap][manner].outcomes[sex][aspect];
    const auto capped = [](double ratio) { return std::min(ratio, kMostForPresence); };
    for (std::size_t at = 0; at < kLevels; ++at) {
      ratios[at] = levels[at] / total * capped((1 - lost) / (1 - lacking));
    }
    ratios[kLost] = lost / lacking;
    ratios[kGained] = gained / (1 - lacking);
    ratios[kNeither] = capped((1 - gained) / lacking);
  }
}

void Weights::fit_priors() {
  constexpr double kTurnUp[] = {0.02, 0.4, 0.6, 0.1, 0.02};
  constexpr double kPriorPeople = 10;
  const double links = std::accumulate(fitted_.links.begin(), fitted_.links.end(), 0.0);
  const bool is_first = links == 0;
  const double strangers =
      std::max(is_first ? newcomers_ / 2 : newcomers_ - links, 0.03 * newcomers_) + 1;
  for (std::size_t stratum = 0; stratum < Stratum::kCount; ++stratum) {
    const double known = known_[stratum];
    const double usual = std::min(kTurnUp[stratum / 3], newcomers_ / 2 / (known + 1));
    const double learnt = (fitted_.links[stratum] + kPriorPeople * usual) / (known + kPriorPeople);
    const double turn_up = std::min(fitted_.links[stratum] == 0 ? usual : learnt, 0.95);
    prior_odds_[stratum] = turn_up / (1 - turn_up * (1 - repeats_)) / strangers;
  }
}

}  // namespace listreader::linking
