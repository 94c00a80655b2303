#include "methods/refined/tagger/familiarity.hpp"

#include <algorithm>

#include "layout/sample.hpp"
#include "methods/refined/tagger/traits.hpp"

namespace listreader::tagger {
namespace {

/// A very few answers share next to nothing, which is no yardstick.
constexpr Familiarity::Likeness kLeastUsual{0.1F, 0.3F};

constexpr Index kComparedStretch = 125;
constexpr Familiarity::Likeness kFitting{0.55F, 0.87F};

template <typename Visit>
void for_each_trait(const Corpus& corpus, std::span<const Run> runs, Visit visit) {
  for (const Run run : runs) {
    for (Index at = run.begin; at < run.end; ++at) {
      corpus.expect_word(at);
      const auto traits = traits_of(corpus, at);
      // Every list has numbers and initials, whatever its language.
      const bool is_worded = corpus.word(at).shape < Shape::initial;
      for (std::size_t trait = is_worded ? kWording : kJoint; trait < kTraits; ++trait) {
        if (traits[trait] != 0) visit(trait == kWording, traits[trait]);
      }
    }
  }
}

}  // namespace

Familiarity::Familiarity(const Corpus& corpus, std::span<const TaggedRecord> answers)
    : corpus_(corpus), sightings_(1) {
  std::vector<Run> runs;
  for (const TaggedRecord& record : answers) {
    if (!record.fields.empty()) runs.push_back(record.tokens);
  }
  for_each_trait(corpus, runs, [&](bool /*is_word*/, Key key) {
    const std::uint32_t number = traits_.insert(key);
    if (number == sightings_.size()) sightings_.push_back(0);
    ++sightings_[number];
  });
  const Likeness shared = shares(runs, 2);
  usual_ = {std::max(shared.words, kLeastUsual.words), std::max(shared.shapes, kLeastUsual.shapes)};
}

[[gnu::flatten]] Familiarity::Likeness Familiarity::shares(std::span<const Run> runs,
                                                           int least_sightings) const {
  Likeness known;
  Likeness all;
  for_each_trait(corpus_, runs, [&](bool is_word, Key key) {
    (is_word ? known.words : known.shapes) +=
        sightings_[traits_.find(key)] >= least_sightings ? 1 : 0;
    ++(is_word ? all.words : all.shapes);
  });
  return {known.words / std::max(all.words, 1.0F), known.shapes / std::max(all.shapes, 1.0F)};
}

Familiarity::Likeness Familiarity::of(Run tokens) const {
  const Likeness here = shares({&tokens, 1}, 1);
  return {here.words / usual_.words, here.shapes / usual_.shapes};
}

float Familiarity::fitting_share(Run tokens, Index sampled) const {
  float fitting = 0;
  float all = 0;
  for (const Run run : layout::sample_of(corpus_, {&tokens, 1}, sampled, 0)) {
    for (Index begin = run.begin; begin < run.end; begin += kComparedStretch) {
      const Run stretch{begin, std::min(begin + kComparedStretch, run.end)};
      const Likeness here = of(stretch);
      const bool fits = !corpus_.line(begin).is_prose() && here.words >= kFitting.words &&
                        here.shapes >= kFitting.shapes;
      fitting += fits ? static_cast<float>(stretch.size()) : 0;
      all += static_cast<float>(stretch.size());
    }
  }
  return fitting / std::max(all, 1.0F);
}

}  // namespace listreader::tagger
