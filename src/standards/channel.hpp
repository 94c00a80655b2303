// How one spelling turns into another. The printer abbreviates a word, by keeping its first letter
// and dropping some others, and OCR damages the result, by misreading, losing or adding letters.
// The probability of each step is learnt from the spellings that seem to belong together, as in
// Ristad and Yianilos, "Learning string-edit distance" (1998). All scores are natural logarithms.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <unordered_map>
#include <vector>

#include "standards/letters.hpp"

namespace listreader::standards {

inline constexpr float kImpossible = -std::numeric_limits<float>::infinity();

/// Where a word stands in being abbreviated.
enum class Cutting : std::uint8_t { whole, kept, dropped };

struct Edit {
  enum class Kind : std::uint8_t {
    keep,
    drop,     // by abbreviation
    misread,  // up to two symbols as up to two others, or as none
    end_word,
  };
  Kind kind = Kind::keep;
  Cutting before = Cutting::whole;
  std::uint8_t at = 0;  // in the source
  std::uint8_t size = 0;
  std::uint8_t seen_at = 0;
  std::uint8_t seen_size = 0;
};

struct Derivation {
  float score = kImpossible;
  float damage = 0;    // the part of the score that is by accident
  float unmarked = 0;  // the part of that which is for abbreviations without a full stop
  std::vector<Edit> edits;
};

/// What has been seen of a channel.
class EditCounts {
 public:
  /// Notes the chances of damage that a spelling's uses gave, and its marks of abbreviation.
  void add_uses(const Letters& source, float uses);
  /// `share` is the probability of the derivation, and `uses` those of what is seen.
  void add(const Letters& source, const Letters& seen, const Derivation& derivation, float share,
           float uses);

 private:
  friend class Channel;
  struct Choices {
    float yes = 0;
    float all = 0;
  };

  std::unordered_map<std::uint32_t, float> misreadings_;
  std::vector<float> chances_ = std::vector<float>((kClasses + 1) * (kClasses + 1));
  std::unordered_map<std::uint32_t, Choices> drops_;  // by context
  std::array<Choices, 2> unmarked_;  // of abbreviations within a spelling, and at its end
};

class Channel {
 public:
  /// With nothing counted, it knows the usual confusions of OCR, and that vowels go first.
  Channel(EditCounts counts, bool expands_initials);

  /// A spelling that others may come from.
  struct Source {
    const Letters* letters = nullptr;
    std::vector<std::array<float, 3>> drop;  // of each symbol, by Cutting
    std::vector<std::array<float, 3>> keep;
  };
  Source prepare(const Letters& letters) const;

  /// The edits of the likeliest way, in time O(source × seen). None if it scores below `least`.
  std::vector<Edit> derive(const Source& source, const Letters& seen, float least) const;
  float score(const Source& source, const Letters& seen, const Edit& edit) const;
  /// Sets the scores of a derivation from its edits.
  void rescore(const Source& source, const Letters& seen, Derivation& derivation) const;

 private:
  float misreading(const Letters& source, const Letters& seen, const Edit& edit) const;
  float stray_break(const Letters& source, const Letters& seen, const Edit& edit) const;
  float word_end(const Letters& source, const Letters& seen, const Edit& edit) const;

  EditCounts counts_;
  bool expands_initials_;
  std::vector<float> misreadings_;
  std::array<float, 2> unmarked_{};
  std::array<float, 2> marked_{};
};

}  // namespace listreader::standards
