#include "outline/heading_model.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace listreader::outline {
namespace {

constexpr int kIterations = 6;
constexpr double kAnsweredShare = 0.25;
constexpr double kSmoothing = 0.03;  // of a class, which is like the rest
constexpr double kFirstPrior = 0.03;
constexpr double kSetAside =
    0.8;  // the share of what is found that no longer counts among the rest
constexpr double kAgainstRest = 0.3;  // the others still do, and so the ratios are too small
constexpr double kMostPrior = 0.5;
constexpr double kRefusedWord = -2.5;
constexpr double kLeastShare = 1e-4;
constexpr double kMostInFavour = 5.5;
constexpr double kRarity = 0.5;      // how far that falls with the logarithm of a kind's share
constexpr double kMostMinor = -1.2;  // against, from the details of its wording
constexpr double kSeen = 1.1;
constexpr double kNoName = -2;
constexpr double kForCue = 3;
constexpr double kForTwin = 2.5;
constexpr float kHopeless = 1e-5F;  // such a sighting is not weighed again
constexpr double kNovelty = 1.3;
constexpr double kUnforeseen = 0.15;
/// The traits are far from independent, and the words most of all.
constexpr std::array<double, kTraits> kWeights{1.3, 0.8, 1.2, 0.6, 0.5, 0.7, 0.7,
                                               0.5, 2,  // setting and wording
                                               0.6, 0.3, 0.4, 0.5, 0.6, 0.4, 0.7,  // the rest
                                               1,   0.8, 0.8, 0.6};                // place

using Values = std::array<std::uint32_t, kTraits>;  // numbers of the traits' values; 0 is not known

bool is_word(std::size_t trait) { return trait == kFirstWord || trait == kLastWord; }

struct Class {
  std::vector<double> counts;  // by value
  std::array<double, kTraits> totals{};

  void add(const Values& values, double weight) {
    for (std::size_t trait = 0; trait < kTraits; ++trait) {
      if (values[trait] == 0) continue;
      counts[values[trait]] += weight;
      totals[trait] += weight;
    }
  }
};

class Mixture {
 public:
  Mixture(std::span<Sighting> sightings, const std::vector<bool>& are_names)
      : sightings_(sightings),
        are_names_(are_names),
        kinds_(are_names.size()),
        shares_(sightings.size() * kinds_) {
    text::KeyIndex index;
    for (const Sighting& sighting : sightings) {
      Values& values = values_.emplace_back();
      for (std::size_t trait = 0; trait < kTraits; ++trait) {
        const text::Key key = sighting.traits[trait];
        values[trait] = key == 0 ? 0 : index.insert(text::mix(trait, key));
      }
    }
    empty_.counts.resize(index.size() + 1);
    answers_.assign(kinds_, empty_);
    refusals_ = all_ = empty_;
    for (const Values& values : values_) all_.add(values, 1);
    variety_.resize(kinds_);
    orders_.resize(kinds_);
    for (std::size_t at = 0; at < sightings.size(); ++at) {
      const auto& kind = sightings[at].kind;
      if (!sightings[at].is_answered) continue;
      for (std::size_t trait = 0; trait < kTraits && kind; ++trait) {
        variety_[*kind][trait] += answers_[*kind].counts[values_[at][trait]] == 0 ? 1 : 0;
      }
      if (const text::Key order = sightings[at].traits[kOrder]; kind && order != 0)
        ++orders_[*kind][order == kAtRestart ? 1 : 0];
      (kind ? answers_[*kind] : refusals_).add(values_[at], 1);
    }
  }

  void maximise() {
    classes_.assign(kinds_, empty_);
    std::vector<double> found(kinds_);
    std::vector<double> answered(kinds_);
    for (std::size_t at = 0; at < sightings_.size(); ++at) {
      const Sighting& sighting = sightings_[at];
      if (sighting.is_answered && sighting.kind) {
        ++answered[*sighting.kind];
        continue;
      }
      for (std::size_t kind = 0; kind < kinds_; ++kind) {
        const double share = shares_[at * kinds_ + kind];
        if (share > kLeastShare) classes_[kind].add(values_[at], share);
        found[kind] += share;
      }
    }
    for (std::size_t at = 0; at < sightings_.size(); ++at) {
      const auto& kind = sightings_[at].kind;
      if (!sightings_[at].is_answered || !kind) continue;
      classes_[*kind].add(values_[at],
                          std::max(kAnsweredShare * found[*kind] / answered[*kind], 1.0));
    }
    rest_ = all_;
    for (std::size_t at = 0; at < sightings_.size(); ++at) {
      const auto shares = std::span(shares_).subspan(at * kinds_, kinds_);
      const double share = std::reduce(shares.begin(), shares.end());
      if (share > kLeastShare) rest_.add(values_[at], -kSetAside * share);
    }
    log_priors_.clear();
    for (const double count : found) {
      const double prior = count == 0 ? kFirstPrior : (count + 1) / rest_.totals[kCase];
      log_priors_.push_back(std::log(std::min(prior, kMostPrior)) + kAgainstRest);
    }
  }

  void expect() {
    known_.assign(empty_.counts.size() * kinds_, NAN);
    std::vector<double> odds(kinds_);
    for (std::size_t at = 0; at < sightings_.size(); ++at) {
      Sighting& sighting = sightings_[at];
      if (sighting.is_answered || (sighting.kind && sighting.probability < kHopeless)) continue;
      const std::span shares(&shares_[at * kinds_], kinds_);
      for (std::size_t kind = 0; kind < kinds_; ++kind) {
        odds[kind] = std::exp(log_odds(at, kind, shares[kind]));
      }
      const double total = std::accumulate(odds.begin(), odds.end(), 1.0);
      for (std::size_t kind = 0; kind < kinds_; ++kind) shares[kind] = odds[kind] / total;
      const auto likeliest = std::ranges::max_element(shares);
      sighting.kind = likeliest - shares.begin();
      // A few answers may all be of an unusual sort.
      const double answers = answers_[*sighting.kind].totals[kCase];
      sighting.probability =
          static_cast<float>(*likeliest * (1 - kUnforeseen / (1 + answers * answers)));
    }
  }

 private:
  /// Below 1 for a value that is rare among the answers, whatever is guessed of the rest. One that
  /// none has is as rare as Witten and Bell would have it.
  double answered_share(std::size_t kind, std::size_t trait, std::uint32_t value) const {
    const double count = answers_[kind].counts[value];
    const double total = answers_[kind].totals[trait];
    const double variety = variety_[kind][trait];
    if (total == 0) return 1;
    return count == 0 ? variety / (variety + total)
                      : (count + 1) * variety / (variety + total) * kSeen;
  }

  /// The logarithm of how much commoner a value is in a class than among the rest. A
  /// sighting is no evidence for itself, so its own share is taken out.
  double evidence(std::size_t kind, std::size_t trait, std::uint32_t value, double own) const {
    const double usual = rest_.counts[value] / rest_.totals[trait];
    const double total = std::max(classes_[kind].totals[trait] - own, 0.0);
    const double smoothing = 0.7 + total * (is_word(trait) ? 1 : kSmoothing);
    const double ratio = (std::max(classes_[kind].counts[value] - own, 0.0) / usual + smoothing) /
                         (total + smoothing);
    const double share = trait < kStyle ? answered_share(kind, trait, value) : 1;
    return kWeights[trait] *
           (share < 1 ? kNovelty * std::log(std::min(ratio, share)) : std::log(ratio));
  }

  /// What speaks for a sighting is bounded, since the traits tell the same story several times
  /// over, and so any one that speaks against it still counts.
  double log_odds(std::size_t at, std::size_t kind, double own) {
    const Sighting& sighting = sightings_[at];
    double in_favour = log_priors_[kind] + sighting.guess;
    double minor = 0;
    const auto [amid, restarts] = orders_[kind];
    double against = sighting.log_odds +
                     sighting.order_odds * (restarts + 1) / (amid + restarts + 1) +
                     (are_names_[kind] && !sighting.is_proper_name ? kNoName : 0) +
                     (sighting.is_cued        ? kForCue
                      : sighting.twin == kind ? kForTwin
                                              : 0);
    for (std::size_t trait = 0; trait < kTraits; ++trait) {
      const std::uint32_t value = values_[at][trait];
      if (value == 0) continue;
      if (is_word(trait) && refusals_.counts[value] > 0 && answers_[kind].counts[value] == 0) {
        against += kRefusedWord;
        continue;
      }
      double& usual = known_[value * kinds_ + kind];
      if (own <= kLeastShare && std::isnan(usual)) usual = evidence(kind, trait, value, 0);
      double term = own > kLeastShare ? evidence(kind, trait, value, own) : usual;
      // One town may fill a section.
      if (trait == kSection && are_names_[kind]) term = std::max(term, 0.0);
      (term > 0 ? in_favour : trait >= kStyle && trait < kSection ? minor : against) += term;
    }
    // A rare kind is known too loosely to be given whatever the common ones do not fit.
    const double most =
        kMostInFavour + kRarity * (log_priors_[kind] - std::ranges::max(log_priors_));
    return std::min(in_favour + std::max(minor, kMostMinor), most) + against;
  }

  std::span<Sighting> sightings_;
  const std::vector<bool>& are_names_;
  std::size_t kinds_;
  std::vector<Values> values_;
  std::vector<double> shares_;  // by sighting and kind
  Class empty_;
  std::vector<Class> classes_;
  Class all_;
  Class rest_;
  std::vector<Class> answers_;
  std::vector<std::array<double, kTraits>> variety_;  // of the answers' values
  std::vector<std::array<float, 2>> orders_;          // the answers amid the order, and at restarts
  Class refusals_;
  std::vector<double> log_priors_;
  std::vector<double> known_;  // evidence() for no share, by value and kind
};

/// Lines that end alike, as "... intersects" does, and seldom stand where the order starts again
/// are notes within a list.
void weigh_by_restarts(std::span<Sighting> sightings) {
  constexpr float kUsualShare = 0.5F;
  constexpr float kDoubt = 4;  // sightings' worth
  std::map<text::Key, std::array<float, 2>> counts;
  for (const Sighting& sighting : sightings) {
    const text::Key order = sighting.traits[kOrder];
    if (order != 0) ++counts[sighting.traits[kLastWord]][order == kAtRestart ? 1 : 0];
  }
  for (Sighting& sighting : sightings) {
    if (sighting.traits[kOrder] == 0 || sighting.traits[kLastWord] == 0) continue;
    const auto [amid, restarts] = counts[sighting.traits[kLastWord]];
    const float share = (restarts + kDoubt * kUsualShare) / (amid + restarts + kDoubt);
    sighting.order_odds += 3 * std::min(std::log(share / kUsualShare), 0.2F);
  }
}

}  // namespace

void classify(std::span<Sighting> sightings, const std::vector<bool>& are_names) {
  if (are_names.empty()) return;
  weigh_by_restarts(sightings);
  Mixture mixture(sightings, are_names);
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    mixture.maximise();
    mixture.expect();
  }
}

}  // namespace listreader::outline
