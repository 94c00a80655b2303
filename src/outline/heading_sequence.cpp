#include "outline/heading_sequence.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

#include "outline/odds.hpp"
#include "outline/order.hpp"

namespace listreader::outline {
namespace {

using layout::Corpus;
using layout::Run;

constexpr float kLeastWeighed = 0.01F;
constexpr float kMostWeighed = 0.8F;  // the alphabet has no say against what is all but certain
constexpr float kMostForFitting = 4;  // factors on the odds
constexpr float kMostAgainstRepeats = 0.1F;
constexpr std::size_t kFewestRepeats = 3;
constexpr float kWithoutEntries = 0.25F;
constexpr float kUnderOneApart = 0.01F;
constexpr float kSharpness = 4;

std::vector<Heading*> of_kind(const Corpus& corpus, const form::Slot* kind,
                              std::span<Heading> headings) {
  std::vector<Heading*> found;
  for (Heading& heading : headings) {
    if (heading.slot == kind && heading.probability >= kLeastWeighed &&
        corpus.sources[0].contains(heading.tokens.value))
      found.push_back(&heading);
  }
  return found;
}

/// Where the headings follow the alphabet, as trades and streets often do, one that fits is the
/// likelier. One that does not may be misread, and is doubted only if its words recur.
void weigh_by_alphabet(const Book& book, std::span<Heading* const> headings) {
  const Corpus& corpus = book.corpus;
  std::vector<Name> names;
  std::map<text::Key, std::size_t> uses;
  for (const Heading* heading : headings) {
    const Run value = heading->tokens.value;
    ++uses[wording_of(corpus, value)];
    names.push_back({book.document.characters({corpus.tokens[value.begin].range.begin,
                                               corpus.tokens[value.end - 1].range.end}),
                     std::min(heading->probability, kMostWeighed)});
  }
  if (!weigh_by_order(names)) return;
  const auto odds = [](float chance) { return chance / std::max(1 - chance, 1e-6F); };
  for (std::size_t at = 0; at < names.size(); ++at) {
    Heading& heading = *headings[at];
    if (heading.is_answered) continue;
    const float ratio =
        odds(names[at].probability) / odds(std::min(heading.probability, kMostWeighed));
    const bool recurs = uses[wording_of(corpus, heading.tokens.value)] >= kFewestRepeats;
    heading.probability = with_odds_times(
        heading.probability, std::clamp(ratio, recurs ? kMostAgainstRepeats : 1, kMostForFitting));
  }
}

/// As "i Street" does in "Brought0!i Street", where the OCR has read a letter as a mark or a space.
bool starts_within_word(const Book& book, layout::Index at) {
  const auto& tokens = book.corpus.tokens;
  const layout::Word& first = book.corpus.word(at);
  if (first.is_lower_case() && first.length < 3 && !first.is_link()) return true;
  if (book.corpus.starts_line(at)) return false;
  const std::u32string_view gap =
      book.document.characters({tokens[at - 1].range.end, tokens[at].range.begin});
  return gap.find_first_of(U" \t\n.,") == std::u32string_view::npos &&
         book.corpus.word(at - 1).shape != layout::Shape::dash;
}

/// "Court" or "East" alone is no street, if several others end with it. Nor is the end of a word.
void mark_remnants(const Book& book, std::span<Heading* const> streets) {
  const Corpus& corpus = book.corpus;
  std::map<text::Key, std::set<text::Key>> by_ending;
  for (const Heading* street : streets) {
    const Run value = street->tokens.value;
    if (value.size() > 1)
      by_ending[corpus.word(value.end - 1).folded].insert(wording_of(corpus, value));
  }
  for (Heading* street : streets) {
    const Run value = street->tokens.value;
    const bool is_ending =
        value.size() == 1 && by_ending[corpus.word(value.begin).folded].size() >= kFewestRepeats;
    street->is_remnant = corpus.line(value.begin).is_unbroken &&
                         (is_ending || starts_within_word(book, value.begin));
  }
}

/// Most headings have entries, so a second of one kind before any entry is the less likely. That
/// goes most of all for one that only opens a paragraph under one that has a line to itself, as a
/// hamlet does in the history of its town.
void doubt_seconds(const Corpus& corpus, std::span<const text::Record* const> entries,
                   std::span<Heading> headings) {
  // The chance that one has no entry yet, and that one on a line of its own has none.
  std::map<const form::Slot*, std::array<float, 2>> open;
  auto entry = entries.begin();
  for (Heading& heading : headings) {
    if (!corpus.sources[0].contains(heading.tokens.whole)) break;
    const text::Offset begin = corpus.tokens[heading.tokens.whole.begin].range.begin;
    for (; entry != entries.end() && (*entry)->range.begin < begin; ++entry) {
      for (auto& [slot, chances] : open) {
        for (float& chance : chances) chance *= 1 - std::pow((*entry)->confidence, kSharpness);
      }
    }
    auto& [chance, chance_apart] = open[heading.slot];
    const Run whole = heading.tokens.whole;
    const bool is_apart = corpus.line(whole.end - 1).tokens.end == whole.end;
    const bool is_minor = !is_apart && !heading.tokens.has_cue;
    const float ratio =
        std::lerp(1.0F, kWithoutEntries * std::pow(heading.probability, kSharpness), chance) *
        std::lerp(1.0F, kUnderOneApart, is_minor ? chance_apart : 0);
    if (!heading.is_answered) heading.probability = with_odds_times(heading.probability, ratio);
    chance = std::lerp(chance, 1.0F, heading.probability);
    if (is_apart) chance_apart = std::lerp(chance_apart, 1.0F, heading.probability);
  }
}

}  // namespace

void weigh_in_sequence(const Book& book, std::span<const text::Record* const> entries,
                       std::span<const form::Slot* const> kinds, std::span<Heading> headings) {
  for (const form::Slot* kind : kinds) {
    const form::Role role = kind->node->role;
    const std::vector<Heading*> alike = of_kind(book.corpus, kind, headings);
    // Surnames are weighed later, with those that open entries, and towns seldom keep to one order.
    if (role != form::Role::surname && role != form::Role::place) weigh_by_alphabet(book, alike);
    if (role == form::Role::street) mark_remnants(book, alike);
  }
  doubt_seconds(book.corpus, entries, headings);
}

}  // namespace listreader::outline
