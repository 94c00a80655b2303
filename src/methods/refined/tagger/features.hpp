// What the tagger sees at a token.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "methods/refined/tagger/training_set.hpp"

namespace listreader::tagger {

/// Features come in groups, by the channels that they score and the labels that share them.
enum Group : std::uint8_t {
  kContent,  // the token itself: says what kind of field it is in, such as a Day
  kSetting,  // its surroundings: says whose, such as the BirthDate's
  kContour,  // the shapes round the boundary before it: says what kind of field starts or ends
  kCue,      // the words round that boundary: says whose
  kGroups,
};

inline constexpr std::size_t kMostFeatures = 57;

/// A token's features, group after group.
template <typename Feature>
struct FeatureList {
  std::array<Feature, kMostFeatures> features;
  std::array<std::uint8_t, kGroups + 1> ends{};  // of each group, after a 0

  /// Those of the groups from `first` up to `end`.
  std::span<const Feature> of(std::size_t first, std::size_t end) const {
    return {features.data() + ends[first], features.data() + ends[end]};
  }

  /// The same groups, with the features converted and those that become 0 left out.
  template <typename Convert>
  FeatureList<std::uint32_t> filter(Convert convert) const {
    FeatureList<std::uint32_t> kept;
    std::uint8_t count = 0;
    for (std::size_t group = 0; group < kGroups; ++group) {
      for (const Feature feature : of(group, group + 1)) {
        kept.features[count] = convert(feature);
        count += kept.features[count] != 0 ? 1 : 0;
      }
      kept.ends[group + 1] = count;
    }
    return kept;
  }
};

/// Set in the key of a feature that names a word. Such a feature is rare but telling.
inline constexpr Key kNamesWord = Key{1} << 63U;

class FeatureReader {
 public:
  FeatureReader(const Corpus& corpus, const TrainingSet& training);

  /// Those of its word, and those round it.
  FeatureList<Key> at(Index token) const;
  /// They are the same wherever it stands, and all in kContent.
  static FeatureList<Key> of_word(const Word& word);
  FeatureList<Key> around(Index token) const;

 private:
  const Corpus& corpus_;
  std::vector<std::uint32_t> zones_;  // by line, from 1
};

}  // namespace listreader::tagger
