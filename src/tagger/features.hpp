// What the tagger sees at a token, and what it believes before any answer.
#pragma once

#include <array>
#include <vector>

#include "tagger/novelty.hpp"

namespace listreader::tagger {

/// Features come in groups, by the channels that they score and the labels that share them.
enum Group : std::uint8_t {
  kContent,  // the token itself: says what kind of field it is in, such as a Day
  kSetting,  // its surroundings: says whose, such as the BirthDate's
  kContour,  // the shapes round the boundary before it: says what kind of field starts or ends
  kCue,      // the words round that boundary: says whose
  kGroups,
};

inline constexpr std::array<std::size_t, kGroups + 1> kGroupStarts{0, 19, 29, 56, 64};
inline constexpr std::size_t kFeatures = kGroupStarts.back();

/// Set in the key of a feature that names a word. Such a feature is rare but telling.
inline constexpr Key kNamesWord = Key{1} << 63U;

/// 0 where a token lacks a feature.
using Features = std::array<Key, kFeatures>;

/// Scores that hold for any form, as logarithms.
struct Prior {
  float field_edge = 0;   // for a field's starting or ending before the token
  float record_edge = 0;  // likewise, for a record
  float gap = 0;          // for the token's being in a record but in no field
  float outside = 0;      // for its being in no record
  Novelty::Rows novelty{};
};

class FeatureReader {
 public:
  FeatureReader(const Corpus& corpus, const Lessons& lessons);

  Features features(Index at) const;
  Prior prior(Index at) const;

 private:
  const Corpus& corpus_;
  std::vector<std::uint32_t> zones_;  // by line, from 1
  Prose prose_limit_;                 // beyond which text is taken for prose
};

}  // namespace listreader::tagger
