#include "outline/scope.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "outline/odds.hpp"

namespace listreader::outline {
namespace {

constexpr float kMissed = 0.04F;  // the share of sources that are not found
constexpr float kMissedAtRestart = 0.09F;
constexpr float kMissedUnseen = 0.004F;  // and that leave no trace in the order or the text
constexpr float kLeastSource = 0.12F;
constexpr float kAlarm = 0.03F;
constexpr float kChangeOfList = 1e-4F;
constexpr float kOpensGoverned = 0.2F;  // the chance that a list opens under a missed heading
constexpr float kLeastContrast = 3;
constexpr std::array<text::Offset, 3> kGaps{12, 200, 1500};
constexpr std::size_t kSteps = static_cast<std::size_t>(Step::restart) + 1;
constexpr std::size_t kContexts = kSteps * (kGaps.size() + 1) * 2;

std::size_t context_of(const Governed& entry) {
  const auto gap =
      static_cast<std::size_t>(std::ranges::upper_bound(kGaps, entry.gap) - kGaps.begin());
  return (gap * kSteps + static_cast<std::size_t>(entry.step)) * 2 + (entry.after_other ? 1 : 0);
}

/// For each entry, the chance that a source stands before it which was not found.
std::vector<float> chances_of_a_miss(std::span<const Governed> entries,
                                     std::span<const float> found) {
  std::array<float, kContexts> sources{};
  std::array<float, kContexts> places{};
  for (std::size_t at = 1; at < entries.size(); ++at) {
    sources[context_of(entries[at])] += found[at];
    ++places[context_of(entries[at])];
  }
  std::vector<float> chances;
  chances.reserve(entries.size());
  for (const Governed& entry : entries) {
    const bool leaves_trace = entry.step >= Step::relapse || entry.gap >= kGaps[0];
    const float share = sources[context_of(entry)] / (places[context_of(entry)] + 1);
    const float missed = share * (entry.step == Step::restart ? kMissedAtRestart
                                  : leaves_trace              ? kMissed
                                                              : kMissedUnseen);
    chances.push_back(missed / (missed + 1 - share));
  }
  return chances;
}

/// How much likelier an entry is under a heading than under none, if it leaves the value unsaid
/// and if it prints it.
std::array<float, 2> likelihood_ratios(Shares printing) {
  if (kLeastContrast * printing.under_headings >= printing.anywhere) return {1, 1};
  const float usual = std::min(printing.anywhere, 0.9F);
  return {(1 - printing.under_headings) / (1 - usual), printing.under_headings / usual};
}

/// Forward-backward over two states: under a heading of the kind, or under none.
std::vector<float> chances_of_a_governor(std::span<const Governed> entries,
                                         std::span<const float> found,
                                         std::span<const float> missed,
                                         std::array<float, 2> ratios) {
  const auto stays = [&](std::size_t at) {
    const float change = entries[at].step == Step::restart ? 100 * kChangeOfList : kChangeOfList;
    return std::lerp((1 - entries[at].ended) * (ratios[0] == 1 ? 1 : 1 - change), 1.0F, found[at]);
  };
  const auto enters = [&](std::size_t at) { return std::lerp(missed[at], 1.0F, found[at]); };
  const auto ratio = [&](std::size_t at) { return ratios[entries[at].says_it_itself ? 1 : 0]; };
  std::vector<float> chances(entries.size());
  float chance = kOpensGoverned;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    chance = std::lerp(enters(at), stays(at), chance);
    chances[at] = chance = with_odds_times(chance, ratio(at));
  }
  double later = 1;  // how much likelier the entries below are if this one is governed
  for (std::size_t at = entries.size(); at-- > 0;) {
    chances[at] = static_cast<float>(with_odds_times<double>(chances[at], later));
    later *= ratio(at);
    later = (stays(at) * later + 1 - stays(at)) / (enters(at) * later + 1 - enters(at));
    later = std::clamp(later, 1e-9, 1e9);
  }
  return chances;
}

}  // namespace

std::vector<Governor> govern(std::span<const Governed> entries, std::span<const Source> sources,
                             Shares printing) {
  std::vector<float> found(entries.size());
  for (const auto& [entry, probability] : sources) {
    if (entry < found.size() && probability >= kLeastSource) {
      found[entry] = std::lerp(found[entry], 1.0F, probability);
    }
  }
  const std::vector<float> missed = chances_of_a_miss(entries, found);
  const std::vector<float> expected =
      chances_of_a_governor(entries, found, missed, likelihood_ratios(printing));
  std::vector<Governor> governors;
  governors.reserve(entries.size());
  Governor best;
  // Where the order is loose or the text untidy, false alarms come in crowds, so each counts less.
  float alarms = 0;
  const auto weigh_alarm = [&](float chance) {
    best.confidence *= 1 - chance / (1 + alarms);
    alarms += std::min(chance / kAlarm, 1.0F);
  };
  std::size_t next = 0;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    best.confidence *= 1 - entries[at].ended;
    if (found[at] < 0.5F) weigh_alarm(missed[at]);
    for (; next < sources.size() && sources[next].entry <= at; ++next) {
      const float probability = sources[next].probability;
      if (probability < 0.5F) {
        weigh_alarm(2 * probability * probability);
        continue;
      }
      best = {next, probability};
      alarms = 0;
    }
    // A heading that the entries show to have ended does not come back.
    best.confidence = std::min(best.confidence, expected[at]);
    governors.push_back({best.source, best.confidence, expected[at]});
  }
  return governors;
}

}  // namespace listreader::outline
