// The tagger's chain of states, and the probability of each given a passage.
//
// A token is in a field, in the gap after a field, in the gap before a record's first field, or
// outside all records. Labels count from 1; label 0 stands for the record itself.
#pragma once

#include <cstdint>
#include <vector>

#include "methods/refined/tagger/lanes.hpp"

namespace listreader::tagger {

using Label = std::uint32_t;
inline constexpr Label kRecord = 0;

/// The four parts of a position's row, each with a number for every label.
enum Channel : std::uint8_t {
  kField,  // the token is in this field; for kRecord, outside all records
  kGap,    // it is in the gap after this field; for kRecord, before the first one
  kStart,  // the field or record starts at the token
  kEnd,    // it ends just before the token
  kChannels,
};

/// What the boundary before a token may be, as a set of bits.
using Edge = std::uint8_t;
inline constexpr Edge kWithinField = 1;
inline constexpr Edge kWithinRecord = 2;  // but not within a field
inline constexpr Edge kBetweenRecords = 4;
inline constexpr Edge kAnyEdge = 7;

/// A factor for each label that may follow each other; kRecord is before the first field and
/// after the last.
struct Transitions {
  std::size_t labels = 0;  // with kRecord
  Table from;              // [earlier][later]
  Table to;                // [later][earlier]
};

/// The forward-backward algorithm. Its cost per token is the number of labels times the number of
/// them that are plausible there. A passage may begin and end in any state.
class Lattice {
 public:
  /// Makes room for a passage, whose factors and edges are then to be filled in.
  void reset(std::size_t length, std::size_t labels);

  /// Computes the probabilities. Adds `weight` times the expected number of each transition to
  /// `counts`, as [later][earlier], if that is given.
  void solve(const Transitions& transitions, Table* counts = nullptr, float weight = 1);

  std::size_t length() const { return edges.size(); }
  std::size_t labels() const { return labels_; }
  /// Blocks in each channel.
  std::size_t width() const { return blocks_for(labels_); }

  /// In all the channels. They take the place of a forward row that the backward pass is done with.
  Block* probabilities(std::size_t position) { return forward_[position + 2]; }
  const Block* probabilities(std::size_t position) const { return forward_[position + 2]; }
  /// The probability of each label in a channel.
  const float* chances(std::size_t position, Channel channel) const {
    return floats(probabilities(position) + channel * width());
  }

  Table factors;  // not logarithms
  std::vector<Edge> edges;

 private:
  std::size_t labels_ = 0;
  Table forward_;
  Table scratch_;
};

}  // namespace listreader::tagger
