// Learns what each kind of heading looks like in one book, from a few answers and all the other
// candidates.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "text/key.hpp"

namespace listreader::outline {

enum Trait : std::uint8_t {
  // How it is set and worded. In these, a heading is expected to be like an answer.
  kCase,
  kOpening,
  kRunsIn,
  kClosing,
  kProperNoun,
  kMostlyProperNouns,
  kSentence,
  kRecurrence,
  kFrame,  // what it has before and after its value
  // The rest of what it says.
  kStyle,  // the first four together
  kLength,
  kPunctuation,
  kFirstWord,
  kLastWord,
  kEnding,
  kAffinity,  // the field in which entries use its words
  // Where it stands.
  kSection,
  kOrder,
  kNextEntry,
  kBelow,  // an entry, another candidate, or other text
  kTraits,
};

inline constexpr text::Key kAtRestart = 1;  // the values of kOrder
inline constexpr text::Key kAmidOrder = 2;

struct Sighting {
  std::array<text::Key, kTraits> traits{};  // 0 is not known
  float guess = 0;       // log odds that the tagger adds, which it has from the same signs
  float log_odds = 0;    // from other evidence, for its being any heading
  float order_odds = 0;  // from the order of the list, if that starts again at such headings
  std::optional<std::size_t> twin;  // the kind of an answer that is worded much like it
  bool is_cued = false;
  bool is_proper_name = false;
  bool is_answered = false;
  std::optional<std::size_t> kind;  // the answer's, or the likeliest
  float probability = 0;            // of that kind
};

/// Naive Bayes, fitted by expectation-maximisation: one class for each kind, numbered from 0,
/// of which some are names, as of places.
/// The answers keep a fixed share of each class, so that it cannot drift far from
/// them. Sets the kind and probability of those that are not answered. Linear in the sightings.
void classify(std::span<Sighting> sightings, const std::vector<bool>& are_names);

}  // namespace listreader::outline
