// What the tagger sees at a token, and what it believes before any answer.
#pragma once

#include <array>
#include <vector>

#include "tagger/corpus.hpp"

namespace listreader::tagger {

/// Features come in groups, by the channels that they score and the labels that share them.
enum Group : std::uint8_t {
  kContent,  // the token itself: says what kind of field it is in, such as a Day
  kSetting,  // its surroundings: says whose, such as the BirthDate's
  kContour,  // the shapes round the boundary before it: says what kind of field starts or ends
  kCue,      // the words round that boundary: says whose
  kGroups,
};

inline constexpr std::array<std::size_t, kGroups + 1> kGroupStarts{0, 16, 24, 48, 56};
inline constexpr std::size_t kFeatures = kGroupStarts.back();

/// 0 where a token lacks a feature.
using Features = std::array<Key, kFeatures>;

/// Scores that hold for any form, as logarithms.
struct Prior {
  float field_edge = 0;   // for a field's starting or ending before the token
  float record_edge = 0;  // likewise, for a record
  float outside = 0;      // for the token's being in no record
};

/// Whether the layout alone makes a token seem to start an entry.
bool seems_to_start_entry(const Corpus& corpus, Index at);

class FeatureReader {
 public:
  /// `parts` has a key for the section of each line. `prose_limit` is the most that the lines
  /// round a record are known to be like prose.
  FeatureReader(const Corpus& corpus, std::vector<Key> parts, float prose_limit)
      : corpus_(corpus), parts_(std::move(parts)), prose_limit_(prose_limit) {}

  Features features(Index at) const;
  Prior prior(Index at) const;

 private:
  const Corpus& corpus_;
  std::vector<Key> parts_;
  float prose_limit_;
};

}  // namespace listreader::tagger
