#include "entries/levels.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "text/characters.hpp"

namespace listreader::entries {
namespace {

constexpr float kForStacking = 5;
constexpr float kForRarity = 0.7F;
constexpr float kForPlace = 3;
constexpr float kForCapitals = 3;

/// The places of the sources that stand just before an entry.
text::Interval<outline::Source> before_entry(std::span<const outline::Source> sources,
                                             std::size_t entry) {
  const auto place = [&](auto found) { return static_cast<text::Offset>(found - sources.begin()); };
  return {place(std::ranges::lower_bound(sources, entry, {}, &outline::Source::entry)),
          place(std::ranges::upper_bound(sources, entry, {}, &outline::Source::entry))};
}

bool is_in_capitals(std::u32string_view words) {
  return 2 * std::ranges::count_if(words, text::is_upper) >=
         std::ranges::count_if(words, text::is_letter);
}

}  // namespace

Levels::Levels(const Listing& listing) {
  std::set<const form::Slot*> without_entry;
  for (const Item& item : listing.items) {
    if (!item.entry->heading) {
      if (item.record->confidence >= 0.5F) without_entry.clear();
      continue;
    }
    for (const LabelId label : item.labels) {
      const form::Slot* kind = listing.labels[label].slot;
      Habits& habits = habits_[kind];
      ++habits.count;
      habits.capitals += is_in_capitals(listing.document.characters(item.record->range)) ? 1 : 0;
      for (const form::Slot* earlier : without_entry) ++habits_[earlier].above[kind];
    }
    for (const LabelId label : item.labels) without_entry.insert(listing.labels[label].slot);
  }
}

/// A higher kind has the other straight after it, is rarer, and is more often a place or in
/// capitals.
float Levels::rank(const form::Slot* one, const form::Slot* other) const {
  const auto found = habits_.find(one);
  if (found == habits_.end()) return -HUGE_VALF;
  const auto& [count, capitals, above] = found->second;
  const auto stacked = above.find(other);
  return kForStacking * (stacked == above.end() ? 0 : std::min(stacked->second / count, 1.0F)) -
         kForRarity * std::log(count) + kForCapitals * capitals / count +
         (one->node->role == form::Role::place ? kForPlace : 0);
}

/// The form may say which is which.
bool Levels::is_above(const Thread& one, const Thread& other) const {
  if (one.heading == nullptr || other.heading == nullptr) return one.heading != nullptr;
  if (one.heading->node->level != 0 && other.heading->node->level != 0)
    return one.heading->node->level < other.heading->node->level;
  return rank(one.heading, other.heading) > rank(other.heading, one.heading);
}

std::vector<outline::Source> Levels::nest(std::span<const Thread> threads, std::size_t kind,
                                          std::span<outline::Governed> entries) const {
  const Thread& thread = threads[kind];
  std::vector<outline::Source> sources = thread.sources;
  for (std::size_t other_kind = 0; other_kind < threads.size(); ++other_kind) {
    if (other_kind == kind) continue;
    const Thread& other = threads[other_kind];
    const bool is_higher = is_above(other, thread);
    for (std::size_t at = 0; at < other.sources.size(); ++at) {
      const auto [entry, probability] = other.sources[at];
      if (entry == entries.size() || probability < 0.5F) continue;
      entries[entry].after_other = true;
      if (!is_higher) continue;
      entries[entry].ended = std::lerp(entries[entry].ended, 1.0F, probability);
      for (auto [own, end] = before_entry(sources, entry); own < end; ++own) {
        if (thread.antecedents[own].offset < other.antecedents[at].offset)
          sources[own].probability *= 1 - probability;
      }
    }
  }
  return sources;
}

}  // namespace listreader::entries
