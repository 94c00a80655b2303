#include "outline/headings.hpp"

#include <algorithm>

#include "outline/heading_sequence.hpp"
#include "outline/heading_traits.hpp"
#include "outline/heading_values.hpp"
#include "outline/mentions.hpp"
#include "outline/sections.hpp"
#include "outline/twins.hpp"

namespace listreader::outline {
namespace {

using layout::Corpus;
using layout::Index;
using layout::Run;

constexpr float kForGuess = 1.5F;  // log odds, where the tagger is sure
constexpr float kHopelessEntry = 0.1F;
constexpr float kFairGuess = 0.5F;
constexpr std::uint32_t kCommoner = 4;  // an entry's last word, than a heading's first

/// The "s" of "Gibb's Entry" is common, but ends no entry.
bool follows_possessive(const Corpus& corpus, Index at) {
  return corpus.word(at - 1).shape == layout::Shape::letter &&
         corpus.pause(at - 1) < layout::Pause::space;
}

/// Where the print suggests a heading, it shows the edges better than the tagger does. Only where
/// the line breaks are lost may the tagger know better where the entry before it ends.
void add_guesses(const Corpus& corpus, std::span<const Guess> guesses,
                 std::vector<Candidate>& candidates) {
  std::vector<Candidate> more;
  for (const auto& [tokens, probability] : guesses) {
    if (!more.empty() && more.back().whole.end > tokens.begin) continue;
    if (corpus.word(tokens.end - 1).marks_firm) continue;
    const auto others = overlapping(candidates, tokens);
    if (others.empty() && corpus.word(tokens.begin).shape < layout::Shape::dash) {
      more.push_back({tokens, tokens});
    } else if (others.size() == 1 && probability > kFairGuess &&
               corpus.line(tokens.begin).is_unbroken && others[0].whole.end == tokens.end &&
               others[0].whole.begin < tokens.begin && !follows_possessive(corpus, tokens.begin) &&
               corpus.word(tokens.begin - 1).count > kCommoner * corpus.word(tokens.begin).count) {
      candidates[others.data() - candidates.data()] = {tokens, tokens};
    }
  }
  const auto middle = candidates.insert(candidates.end(), more.begin(), more.end());
  std::ranges::inplace_merge(candidates, middle, {}, &Candidate::whole);
}

std::vector<Candidate> candidates_of(const Book& book, std::span<const Guess> guesses) {
  std::vector<Candidate> candidates = find_candidates(
      book.corpus, std::ranges::any_of(book.examples, [&](const Example& example) {
        return example.slot != nullptr && mixes_cases(book.corpus, example.tokens.value);
      }));
  add_guesses(book.corpus, guesses, candidates);
  trim_values(book, candidates);
  return candidates;
}

/// A heading that the tagger has made a hopeless entry of would hide that the order starts again.
std::vector<const text::Record*> without_misread(const Corpus& corpus,
                                                 std::span<const text::Record* const> records,
                                                 std::span<const Candidate> candidates) {
  std::vector<const text::Record*> entries;
  std::ranges::copy_if(records, std::back_inserter(entries), [&](const text::Record* record) {
    if (record->confidence >= kHopelessEntry) return true;
    const Run tokens = corpus.tokens_in(0, record->range);
    const auto found = overlapping(candidates, tokens);
    return found.empty() || !found[0].whole.contains(tokens);
  });
  return entries;
}

float best_guess(std::span<const Guess> guesses, Run tokens) {
  float best = 0;
  auto guess = std::ranges::partition_point(
      guesses, [&](const Guess& each) { return each.tokens.begin < tokens.begin; });
  for (; guess != guesses.end() && guess->tokens.begin < tokens.end; ++guess) {
    best = std::max(best, guess->probability);
  }
  return best;
}

}  // namespace

std::vector<Heading> find_headings(const Book& book, std::span<const text::Record* const> records,
                                   std::span<const Guess> guesses) {
  const Corpus& corpus = book.corpus;
  const std::vector<Candidate> candidates = candidates_of(book, guesses);
  const std::vector<const text::Record*> entries = without_misread(corpus, records, candidates);
  const TraitReader reader(book, entries, candidates);
  std::vector<const form::Slot*> kinds;
  std::vector<Heading> headings;
  std::vector<Sighting> sightings;
  Twins twins(corpus);
  std::vector<bool> is_answered(candidates.size());
  for (const auto& [tokens, slot, section] : book.examples) {
    auto found = overlapping(candidates, tokens.whole);
    // That a subtitle is no record says nothing of its title.
    if (slot == nullptr && !found.empty() && found[0].value.end <= tokens.whole.begin)
      found = found.subspan(1);
    for (const Candidate& each : found) is_answered[&each - candidates.data()] = true;
    const auto add = [&, slot = slot, section = section](const Candidate& answered) -> Sighting& {
      headings.push_back({answered, slot, slot == nullptr ? 0.0F : 1.0F, true});
      sightings.push_back(reader.read(answered, section));
      sightings.back().is_answered = true;
      return sightings.back();
    };
    if (slot == nullptr) {
      std::ranges::for_each(found, add);
      continue;
    }
    Candidate candidate = found.empty() ? tokens : found[0];
    candidate.value = tokens.value;
    Sighting& sighting = add(candidate);
    sighting.kind = std::ranges::find(kinds, slot) - kinds.begin();
    if (sighting.kind == kinds.size()) kinds.push_back(slot);
    twins.add(candidate, *sighting.kind);
  }
  for (std::size_t at = 0; at < candidates.size(); ++at) {
    const Candidate& candidate = candidates[at];
    if (is_answered[at] || !corpus.sources[0].contains(candidate.whole)) continue;
    const auto section =
        section_at(book.sections, corpus.tokens[candidate.whole.begin].range.begin);
    if (section && book.sections[*section].excluded) continue;
    headings.push_back({candidate});
    sightings.push_back(reader.read(candidate, section));
    sightings.back().is_cued = candidate.has_cue;
    sightings.back().twin = twins.kind_like(candidate);
    sightings.back().guess = kForGuess * best_guess(guesses, candidate.whole);
  }
  std::vector<bool> are_names;
  are_names.reserve(kinds.size());
  for (const form::Slot* kind : kinds) are_names.push_back(kind->node->role == form::Role::place);
  classify(sightings, are_names);
  for (std::size_t at = 0; at < headings.size(); ++at) {
    Heading& heading = headings[at];
    const Sighting& sighting = sightings[at];
    const auto& traits = sighting.traits;
    // Words that recur are a style of their own, which one answer settles. So is what stands right
    // above another heading, and may be of a higher kind.
    const bool is_stacked = at + 1 < headings.size() && sighting.probability > 0.5F &&
                            sightings[at + 1].probability > 0.5F &&
                            headings[at + 1].tokens.whole.begin == heading.tokens.whole.end;
    heading.style =
        text::mix(traits[kCase], traits[kRunsIn], traits[kClosing], heading.tokens.has_cue,
                  traits[kPunctuation], traits[kSection], is_stacked,
                  corpus.separator(heading.tokens.whole.begin).line_breaks > 1,
                  reader.recurs(heading.tokens.value) ? traits[kLastWord] : 0);
    if (heading.is_answered || !sighting.kind) continue;
    heading.slot = kinds[*sighting.kind];
    heading.probability = sighting.probability;
    if (heading.slot->node->role == form::Role::surname) {
      heading.tokens.value = first_name(corpus, heading.tokens.value);
    }
  }
  for (const form::Slot* kind : kinds) {
    if (kind->node->role == form::Role::place) doubt_mentions(corpus, reader, kind, headings);
  }
  std::ranges::stable_sort(headings, {}, [](const Heading& each) { return each.tokens.whole; });
  if (!entries.empty()) weigh_in_sequence(book, entries, kinds, headings);
  return headings;
}

}  // namespace listreader::outline
