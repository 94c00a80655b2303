// How often one person's values agree from one list to another, and how often a person who is known
// turns up. Both are fitted to each list by EM, since a list after a year's gap is not like one
// after fifteen, and a street list not like a general one. With few links, the priors decide.
//
// Changes come together: an entry is either copied from the last volume, misprints and all, or
// written anew. So there is a set of weights for each of the two, and EM finds their shares too.
#pragma once

#include <span>

#include "linking/comparison.hpp"

namespace listreader::linking {

/// When a known person was last seen.
enum class Recency : std::uint8_t { this_list, this_volume, last_volume, two_back, earlier };
inline constexpr std::size_t kRecencies = 5;

/// Known people who are equally likely to turn up.
struct Stratum {
  static constexpr std::size_t kCount = 3 * kRecencies;

  Recency recency = Recency::this_list;
  std::uint8_t listings = 0;  // in alphabetical lists: none, one, or more

  std::size_t index() const { return 3 * static_cast<std::size_t>(recency) + listings; }
};

/// A known person whom a newcomer may be.
struct Candidate {
  std::uint32_t track = 0;
  Stratum stratum;
  Comparison comparison;
  float by_order = 1;  // the ratio for its place in the last list, given that the surnames agree
  float by_order_alone = 1;  // and if the newcomer's surname is wrong
};

class Weights {
 public:
  /// `years` have passed since the last volume. `repeats` is as in assign().
  Weights(std::span<const Profile> newcomers, int years, double repeats);

  void set_known(const std::array<double, Stratum::kCount>& people) { known_ = people; }

  /// Of the newcomer's being the candidate, against being no one known.
  double odds(const Profile& newcomer, const Candidate& candidate) const;

  void count(const Profile& newcomer, const Candidate& candidate, double probability);
  /// Fits the weights to what was counted, which is then forgotten.
  void fit();
  /// Keeps what was last fitted to, for a further pass over the list.
  void settle() { settled_ = fitted_; }

 private:
  static constexpr std::size_t kGaps = 3;  // this volume, the last, and earlier ones
  enum Manner : std::uint8_t { kCopied, kRenewed };

  /// By whether the newcomer is marked as a woman, since women's entries lack other things.
  using Outcomes = std::array<ByAspect<std::array<double, kOutcomes>>, 2>;
  struct Part {
    double share = 0;
    Outcomes outcomes{};
  };
  using Mixture = std::array<Part, 2>;  // by Manner

  struct Counts {
    std::array<Mixture, kGaps> mixtures{};
    std::array<double, Stratum::kCount> links{};
  };

  /// The evidence for each Manner, times its share.
  std::array<double, 2> evidence(const Profile& newcomer, const Candidate& candidate) const;
  void fit_aspect(std::size_t gap, Manner manner, std::size_t aspect);
  void fit_priors();
  int years_in(std::size_t gap) const { return years_ * static_cast<int>(gap * gap); }

  int years_;
  double repeats_;
  double newcomers_;
  std::array<ByAspect<double>, 2> lacking_{};  // the share of newcomers without a value
  std::array<double, Stratum::kCount> known_{};
  Counts settled_;
  Counts fitted_;
  Counts counts_;  // on top of those that are settled
  std::array<Mixture, kGaps> ratios_{};
  std::array<double, Stratum::kCount> prior_odds_{};
};

}  // namespace listreader::linking
