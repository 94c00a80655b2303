#include "standards/families.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "standards/candidates.hpp"
#include "standards/channel.hpp"
#include "standards/letter_model.hpp"

namespace listreader::standards {
namespace {

constexpr int kRounds = 4;
constexpr float kLeast = 0.5F;  // the probability below which a spelling stays by itself

// The logarithms of a new value's being abbreviated, and of its being a scrap of any symbols.
constexpr float kMarkedWord = -2;
constexpr float kScrap = -4;
constexpr float kScrapSymbol = -3.2F;

// Origins are not sought so far below a spelling's novelty, or below its best origin.
constexpr float kBelowNovelty = 6;
constexpr float kBelowBest = 7;
constexpr float kHopeless = -27;

constexpr float kSlack = 10;         // times its expected uses that an accident may well have
constexpr float kSlightDamage = -3;  // a habit, whose uses say little
constexpr float kMostUnmarkedUses = 5;

// What a name of the authority that is never printed counts as: uses, and a share of its child's.
constexpr float kUnprintedUses = 0.3F;
constexpr float kUnprintedShare = 0.02F;

// A spelling that another may have come from.
struct Origin {
  std::uint32_t parent = 0;
  Derivation derivation;
  double expected = 0;  // how many uses of the child the parent would give
};

struct Node {
  std::vector<Origin> origins;
  std::uint32_t parent = 0;  // itself, for a root
  std::uint32_t root = 0;
  float family_uses = 0;  // with those of its descendants
  float novelty = 0;      // the logarithm of how often a new value would be spelt so
  float derived = 0;      // the probability that it comes from some other
  float from_parent = 0;  // or from that one's family
};

class Fitting {
 public:
  explicit Fitting(const Population& population)
      : population_(population), nodes_(population.letters.size()) {
    std::vector<float> weights = population.uses;
    for (std::uint32_t at = 0; at < nodes_.size(); ++at) {
      if (population.is_authority[at]) weights[at] += kSlack;
    }
    const auto candidates = find_candidates(population.letters, weights);
    std::vector<std::u32string_view> texts;
    for (std::uint32_t at = 0; at < nodes_.size(); ++at) {
      const Letters& letters = population.letters[at];
      Node& node = nodes_[at];
      node.parent = node.root = at;
      node.family_uses = population.uses[at];
      texts.emplace_back(letters.symbols);
      if (population.is_authority[at]) continue;
      for (const std::uint32_t parent : candidates[at]) node.origins.push_back({parent});
      if (!node.origins.empty())
        node.derived = letters.marks != 0 ? 0.8F : 0.5F / std::max(population.uses[at], 1.0F);
    }
    letter_model_.emplace(texts);
  }

  void fit() {
    weigh_novelty();
    for (int round = 0; round < kRounds; ++round) {
      derive(Channel(count_edits(), population_.expands_initials));
      // The trees change the families' sizes, which change the trees.
      for (int turn = 0; turn < 2; ++turn) {
        weigh_origins();
        choose_parents();
      }
      if (round + 1 < kRounds) weigh_novelty();
    }
  }

  // A doubtful step, or one too many, starts a family of its own.
  std::vector<Descent> descents() const {
    std::vector<Descent> descents(nodes_.size());
    std::vector<float> certainties(nodes_.size(), 1);
    for (const std::uint32_t at : parents_first_) {
      const Node& node = nodes_[at];
      const float certainty = node.from_parent * certainties[node.parent];
      if (node.parent == at || certainty < kLeast) {
        descents[at] = {at, node.parent == at ? 1 - node.from_parent : 1 - node.derived};
      } else {
        descents[at] = {descents[node.parent].root, certainties[at] = certainty};
      }
    }
    return descents;
  }

 private:
  void derive(const Channel& channel) {
    std::vector<Channel::Source> sources(nodes_.size());
    for (const Node& node : nodes_) {
      for (const Origin& origin : node.origins) {
        sources[origin.parent].letters = &population_.letters[origin.parent];
      }
    }
    tbb::parallel_for(std::size_t{0}, nodes_.size(), [&](std::size_t at) {
      if (sources[at].letters != nullptr) sources[at] = channel.prepare(*sources[at].letters);
    });
    tbb::parallel_for(std::size_t{0}, nodes_.size(), [&](std::size_t at) {
      std::vector<Origin>& origins = nodes_[at].origins;
      const Letters& seen = population_.letters[at];
      float best = kImpossible;
      for (auto& [parent, derivation, expected] : origins) {
        if (derivation.edits.empty()) {
          const float worthwhile = nodes_[at].novelty - kBelowNovelty -
                                   std::log(kSlack * (population_.uses[parent] + 10));
          derivation.edits = channel.derive(sources[parent], seen,
                                            std::max({worthwhile, best - kBelowBest, kHopeless}));
        }
        if (derivation.edits.empty()) continue;
        channel.rescore(sources[parent], seen, derivation);
        best = std::max(best, derivation.score);
      }
      std::erase_if(origins, [](const Origin& origin) { return origin.derivation.edits.empty(); });
    });
  }

  void weigh_novelty() {
    std::vector<float> weights;
    float values = 1;
    float unlisted = 1;
    for (std::uint32_t at = 0; at < nodes_.size(); ++at) {
      weights.push_back(nodes_[at].family_uses > 0 ? 1 - nodes_[at].derived : 0);
      values += weights.back();
      if (!population_.is_authority[at]) unlisted += weights.back();
    }
    unlisted_ = unlisted / values;
    const std::vector<float> scores = letter_model_->score(weights);
    for (std::uint32_t at = 0; at < nodes_.size(); ++at) {
      const Letters& letters = population_.letters[at];
      const float as_word = scores[at] + (letters.marks != 0 ? kMarkedWord : 0);
      const float as_scrap = kScrap + kScrapSymbol * static_cast<float>(letters.size());
      nodes_[at].novelty = std::log(values) + std::max(as_word, as_scrap) + 2 * std::log(unlisted_);
    }
  }

  bool descends_from(std::uint32_t at, std::uint32_t ancestor) const {
    while (at != ancestor && nodes_[at].parent != at) at = nodes_[at].parent;
    return at == ancestor;
  }

  // Two spellings that are both frequent are two values, unless the difference is a habit.
  double expected_uses(std::uint32_t child, const Origin& origin) const {
    const Node& node = nodes_[child];
    const Derivation& derivation = origin.derivation;
    // Its own variants no longer vouch for it as a word, so it would seem odder than they are.
    if (descends_from(origin.parent, child)) return 0;
    float uses = nodes_[origin.parent].family_uses;
    if (descends_from(child, origin.parent)) uses -= node.family_uses;
    if (population_.is_authority[origin.parent] && population_.uses[origin.parent] == 0) {
      return (uses + kUnprintedUses + kUnprintedShare * node.family_uses) *
             std::exp(double{derivation.score});
    }
    uses = std::max(uses, population_.uses[origin.parent]);
    const float plausible = 1 + kSlack * uses * std::exp(derivation.damage);
    const float excess = std::max(std::log(population_.uses[child] / plausible), 0.0F);
    float doubt = 2 * excess * (1 + excess);
    if (derivation.damage > kSlightDamage) doubt /= 10;
    // Where abbreviations have full stops, what always lacks one is a whole word.
    doubt -= derivation.unmarked * std::min(population_.uses[child] - 1, kMostUnmarkedUses);
    const bool is_listed = population_.is_authority[nodes_[origin.parent].root];
    if (is_listed) doubt *= std::min(2 * unlisted_, 1.0F);
    return (is_listed ? 1 : unlisted_) * uses * std::exp(double{derivation.score} - doubt);
  }

  void weigh_origins() {
    tbb::parallel_for(std::size_t{0}, nodes_.size(), [&](std::size_t at) {
      for (Origin& origin : nodes_[at].origins) origin.expected = expected_uses(at, origin);
    });
  }

  // Of a node's origins outside its own family, the best in the likeliest family.
  void choose_parent(std::uint32_t at, std::span<const std::uint32_t> families) {
    Node& node = nodes_[at];
    double all = 0;
    std::pair<double, double> best;
    std::uint32_t parent = at;
    for (Origin& origin : node.origins) {
      if (descends_from(origin.parent, at)) origin.expected = 0;
      all += origin.expected;
    }
    for (const Origin& origin : node.origins) {
      double of_family = 0;
      for (const Origin& other : node.origins) {
        if (families[other.parent] == families[origin.parent]) of_family += other.expected;
      }
      if (origin.expected > 0 && std::pair(of_family, origin.expected) > best) {
        best = {of_family, origin.expected};
        parent = origin.parent;
      }
    }
    const double occurs = -std::expm1(-all);
    node.derived = all > 0 ? occurs / (occurs + std::exp(double{node.novelty})) : 0;
    node.from_parent = all > 0 ? node.derived * best.first / all : 0;
    if (node.from_parent >= kLeast) node.parent = parent;
  }

  // Of two that could each come from the other, the one with the higher odds does.
  void choose_parents() {
    std::vector<std::uint32_t> families;
    std::vector<std::pair<double, std::uint32_t>> order;
    for (std::uint32_t at = 0; at < nodes_.size(); ++at) {
      Node& node = nodes_[at];
      double all = 0;
      for (const Origin& origin : node.origins) all += origin.expected;
      order.emplace_back(node.novelty - std::log(all), at);
      families.push_back(node.root);
      node.parent = at;
    }
    std::ranges::sort(order);
    for (const auto& [odds, at] : order) choose_parent(at, families);
    sum_families();
  }

  void sum_families() {
    std::vector<int> depths(nodes_.size());
    for (std::uint32_t at = 0; at < nodes_.size(); ++at) nodes_[at].family_uses = 0;
    for (std::uint32_t at = 0; at < nodes_.size(); ++at) {
      std::uint32_t above = at;
      for (;; above = nodes_[above].parent, ++depths[at]) {
        nodes_[above].family_uses += population_.uses[at];
        if (nodes_[above].parent == above) break;
      }
      nodes_[at].root = above;
    }
    parents_first_.resize(nodes_.size());
    std::iota(parents_first_.begin(), parents_first_.end(), 0);
    std::ranges::stable_sort(parents_first_, {}, [&](std::uint32_t at) { return depths[at]; });
  }

  EditCounts count_edits() const {
    EditCounts counts;
    for (std::uint32_t at = 0; at < nodes_.size(); ++at) {
      const Node& node = nodes_[at];
      const Letters& seen = population_.letters[at];
      counts.add_uses(seen, population_.uses[at]);
      const auto origin = std::ranges::find(node.origins, node.parent, &Origin::parent);
      if (origin == node.origins.end()) continue;
      counts.add(population_.letters[node.parent], seen, origin->derivation, node.from_parent,
                 population_.uses[at]);
    }
    return counts;
  }

  const Population& population_;
  std::vector<Node> nodes_;
  float unlisted_ = 1;  // the share of the values that the authority lacks
  std::optional<LetterModel> letter_model_;
  std::vector<std::uint32_t> parents_first_;
};

}  // namespace

std::vector<Descent> find_families(const Population& population) {
  Fitting fitting(population);
  fitting.fit();
  return fitting.descents();
}

}  // namespace listreader::standards
