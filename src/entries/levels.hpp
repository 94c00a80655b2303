// Headings nest: a new town ends the trade.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "entries/thread.hpp"

namespace listreader::entries {

/// Learns from the whole book which kind of heading is above which.
class Levels {
 public:
  explicit Levels(const Listing& listing);

  /// Notes in the entries where a heading of another kind stands, and where that ends this kind.
  /// Gives the kind's sources, less those that a higher one ends before they have an entry.
  std::vector<outline::Source> nest(std::span<const Thread> threads, std::size_t kind,
                                    std::span<outline::Governed> entries) const;

 private:
  struct Habits {
    float count = 0;
    float capitals = 0;
    std::map<const form::Slot*, float> above;  // how often each other kind comes before any entry
  };

  float rank(const form::Slot* one, const form::Slot* other) const;
  bool is_above(const Thread& one, const Thread& other) const;

  std::map<const form::Slot*, Habits> habits_;
};

}  // namespace listreader::entries
