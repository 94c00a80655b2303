#include "outline/heading_traits.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "layout/word_statistics.hpp"
#include "outline/sections.hpp"

namespace listreader::outline {
namespace {

using layout::Corpus;
using layout::Index;
using layout::Pause;
using layout::Run;
using layout::Shape;
using text::Key;
using text::mix;

constexpr std::size_t kSampledEntries = 12000;
constexpr std::uint32_t kRecurring = 40;
constexpr int kMostWords = 5;
constexpr Index kLongestNote = 25;     // tokens between a heading and its first entry
constexpr float kWithinBrackets = -8;  // log odds
constexpr float kAmidRun = -2.5F;
constexpr float kAmidShortRun = -1;    // after lists of an entry or two, a run may be chance
constexpr float kSurestEntry = 0.95F;  // the tagger has seen few headings
constexpr float kAgainstEntry = 2;
constexpr float kAgainstPartOfEntry = 0.6F;

/// Never 0, which is for a trait that is not known.
template <typename... Values>
Key value_of(Values... values) {
  return mix(1, 1, static_cast<Key>(values)...) | 1U;
}

/// Such as the "1" and the "wil" of "Guh1wil", where the OCR has read a letter as a digit.
bool is_within_word(const Corpus& corpus, Run tokens, Index at) {
  return at > tokens.begin && corpus.pause(at) == Pause::none &&
         corpus.word(at - 1).shape <= Shape::number;
}

/// The first word before the value, or that it is numbered; and whether a cue follows it, or words
/// that are no note.
Key frame_of(const Corpus& corpus, const Candidate& candidate) {
  Key lead = 0;
  for (Index at = candidate.value.begin; at-- > candidate.whole.begin;) {
    if (corpus.word(at).shape < Shape::dash)
      lead = is_numbering(corpus, at) ? 1 : corpus.word(at).folded;
  }
  const Index last = candidate.whole.end - 1;
  const bool has_rest = last >= candidate.value.end && !corpus.phrase(last).bracketed &&
                        corpus.word(last).shape <= Shape::number;
  return value_of(lead, !has_rest ? 0 : candidate.has_cue ? 1 : 2);
}

int case_of(const Corpus& corpus, Run tokens) {
  int upper = 0;
  int capitalised = 0;
  int lower = 0;
  for (Index at = tokens.begin; at < tokens.end; ++at) {
    const layout::Word& word = corpus.word(at);
    if (word.word_class == layout::WordClass::roman || is_within_word(corpus, tokens, at)) continue;
    upper += word.shape == Shape::upper && word.length > 2 ? 1 : 0;
    capitalised += word.shape == Shape::capitalized ? 1 : 0;
    lower += word.shape == Shape::lower && !word.is_link() && word.length > 2 ? 1 : 0;
  }
  if (upper > capitalised + lower) return 1;
  return capitalised == 0 ? 2 : lower == 0 ? 3 : 4;
}

void read_setting(const Corpus& corpus, const Candidate& candidate, Sighting& sighting) {
  const auto [whole, value, has_cue] = candidate;
  const bool is_last = std::ranges::count(corpus.sources, whole.end, &Run::end) > 0;
  const layout::Separator& before = corpus.separator(whole.begin);
  bool has_comma = false;
  bool has_number = false;
  for (Index at = value.begin; at < value.end; ++at) {
    has_comma |= at > value.begin && corpus.pause(at) >= Pause::comma;
    has_number |= corpus.word(at).shape == Shape::number && !is_within_word(corpus, value, at);
  }
  auto& traits = sighting.traits;
  traits[kCase] = value_of(case_of(corpus, value));
  traits[kFrame] = frame_of(corpus, candidate);
  if (!corpus.starts_page(whole.begin)) {
    traits[kOpening] = value_of(before.is_wide, before.line_breaks, before.is_emphatic);
  }
  if (!is_last) {
    const layout::Separator& after = corpus.separator(whole.end);
    const bool runs_in = after.line_breaks == 0;
    traits[kRunsIn] = value_of(runs_in && !has_cue);
    // The full stop of an initial may or may not be the heading's.
    if (runs_in || corpus.word(whole.end - 1).shape != Shape::initial) {
      traits[kClosing] =
          value_of(after.starts_with_period, runs_in && corpus.word(whole.end).is_lower_case());
    }
    if (traits[kOpening] != 0) traits[kStyle] = value_of(traits[kCase], traits[kOpening], runs_in);
  }
  if (corpus.phrase(value.begin).bracketed && !corpus.starts_line(value.begin))
    sighting.log_odds += kWithinBrackets;
  traits[kLength] = value_of(std::bit_width(std::max(value.size(), Index{2}) - 1));
  traits[kPunctuation] = value_of(has_comma, has_number, corpus.phrase(value.begin).bracketed);
}

/// Whether the range has an entry's first field, and another or the start of one.
bool is_start_of(const text::Record& entry, text::Range range) {
  return entry.fields.size() > 2 && range.contains(entry.fields[0].range) &&
         range.overlaps(entry.fields[1].range);
}

}  // namespace

TraitReader::TraitReader(const Book& book, std::span<const text::Record* const> entries,
                         std::span<const Candidate> candidates)
    : book_(book),
      corpus_(book.corpus),
      entries_(entries),
      candidates_(candidates),
      steps_(find_steps(book.document, book.schema, entries)) {
  for (const layout::Word& word : corpus_.vocabulary.words) {
    const std::uint32_t number = words_.insert(word.folded);
    spellings_.resize(words_.size() + 1);
    (word.is_lower_case() ? spellings_[number].lower_case : spellings_[number].capitalised) +=
        word.count;
  }
  for (const Candidate& candidate : candidates) {
    const std::uint32_t number = wordings_.insert(wording_in_section(candidate.value));
    recurrences_.resize(wordings_.size() + 1);
    ++recurrences_[number];
  }
  learn_affinities();
}

void TraitReader::learn_affinities() {
  std::vector<layout::MajorityVote<text::Key>> votes(1);
  const std::size_t stride = entries_.size() / kSampledEntries + 1;
  for (std::size_t at = 0; at < entries_.size(); at += stride) {
    for (const text::Field& field : entries_[at]->fields) {
      const form::Slot* slot = book_.schema.find(field.label);
      if (slot == nullptr || entries_[at]->confidence < 0.5F) continue;
      const Run tokens = corpus_.tokens_in(0, field.range);
      for (Index token = tokens.begin; token < tokens.end; ++token) {
        const std::uint32_t number = stems_.insert(corpus_.word(token).stem);
        votes.resize(stems_.size() + 1);
        votes[number].cast(slot->id);
      }
    }
  }
  for (const layout::MajorityVote<text::Key>& vote : votes)
    affinities_.push_back(vote.lead > 1 ? vote.leader : 0);
}

/// Where the line breaks are lost, a street that heads its own entries is also a candidate at the
/// end of many in other lists.
Key TraitReader::wording_in_section(Run tokens) const {
  const auto section = section_at(book_.sections, corpus_.tokens[tokens.begin].range.begin);
  return mix(wording_of(corpus_, tokens),
             corpus_.line(tokens.begin).is_unbroken ? section.value_or(0) : 0);
}

bool TraitReader::recurs(Run tokens) const {
  return recurrences_[wordings_.find(wording_in_section(tokens))] >= kRecurring;
}

bool TraitReader::is_common(const layout::Word& word, std::uint32_t rarity) const {
  const Spelling& spelling = spellings_[words_.find(word.folded)];
  return rarity * spelling.lower_case > spelling.capitalised;
}

void TraitReader::read_words(Run tokens, Sighting& sighting) const {
  int common = 0;
  int proper = 0;
  for (Index at = tokens.begin; at < tokens.end; ++at) {
    const layout::Word& word = corpus_.word(at);
    if (word.length < 3 || is_numbering(corpus_, at) || is_within_word(corpus_, tokens, at))
      continue;
    ++(is_common(word) ? common : proper);
  }
  const layout::Word& last = corpus_.word(tokens.end - 1);
  auto& traits = sighting.traits;
  traits[kProperNoun] = value_of(proper > 0);
  traits[kMostlyProperNouns] = value_of(proper > common);
  sighting.is_proper_name = proper > common;
  traits[kSentence] = value_of(proper + common > kMostWords);
  traits[kRecurrence] = value_of(
      std::min<int>(
          std::bit_width(recurrences_[wordings_.find(wording_in_section(tokens))] / 2) + 1, 6) /
      2);
  // Each number or letter is as good as another.
  const auto unless_number = [&](Index at, Key key) {
    return value_of(is_numbering(corpus_, at) ? 0 : key);
  };
  traits[kFirstWord] = unless_number(tokens.begin, corpus_.word(tokens.begin).folded);
  if (!is_numbering(corpus_, tokens.end - 1)) traits[kLastWord] = value_of(last.folded);
  traits[kEnding] = unless_number(tokens.end - 1, last.suffix);
  if (!entries_.empty()) traits[kAffinity] = value_of(affinities_[stems_.find(last.stem)]);
}

void TraitReader::read_list(const Candidate& candidate, Sighting& sighting) const {
  const text::Range range{corpus_.tokens[candidate.whole.begin].range.begin,
                          corpus_.tokens[candidate.whole.end - 1].range.end};
  auto next = std::ranges::partition_point(
      entries_, [&](const text::Record* entry) { return entry->range.end <= range.begin; });
  bool is_entry = false;
  for (; next != entries_.end() && (*next)->range.begin < range.end; ++next) {
    const text::Record& entry = **next;
    const bool is_start = is_start_of(entry, range);
    const bool is_most = is_start || 2 * range.size() > entry.range.size();
    // A long entry is seldom sure as a whole.
    const float confidence =
        is_start ? entry.fields[0].confidence * entry.fields[1].confidence : entry.confidence;
    sighting.log_odds +=
        (is_most ? kAgainstEntry : kAgainstPartOfEntry) * std::log(1 - kSurestEntry * confidence);
    is_entry |= is_most && confidence > 0.5F;
    if (!is_most && entry.range.end > range.end + 2) break;
  }
  if (next == entries_.end()) return;
  const Index note =
      corpus_.tokens_in(0, {range.end, std::max((*next)->range.begin, range.end)}).size();
  Key shape = 0;
  if (note <= kLongestNote) {
    for (const text::Field& field : (*next)->fields) {
      const form::Slot* slot = book_.schema.find(field.label);
      const form::Role role = slot == nullptr ? form::Role::none : slot->node->role;
      if (role >= form::Role::occupation) shape |= Key{1} << static_cast<unsigned>(role);
    }
    const Step step = steps_[next - entries_.begin()];
    if (step == Step::run || (step == Step::blip && !is_entry)) {
      const auto place = next - entries_.begin();
      const bool is_long = place > 2 && steps_[place - 1] <= Step::blip &&
                           steps_[place - 2] <= Step::blip && steps_[place - 1] != Step::unknown;
      sighting.order_odds += is_long ? kAmidRun : kAmidShortRun;
    }
    // A heading that was read as an entry has itself disturbed the order.
    if (step != Step::unknown && !is_entry) {
      sighting.traits[kOrder] = step >= Step::relapse ? kAtRestart : kAmidOrder;
    }
  }
  const Index end = candidate.whole.end;
  sighting.traits[kBelow] =
      value_of(note > 0, note > 0 && !overlapping(candidates_, {end, end + 1}).empty());
  sighting.traits[kNextEntry] = value_of(note <= kLongestNote, shape);
}

Sighting TraitReader::read(const Candidate& candidate, std::optional<std::size_t> section) const {
  Sighting sighting;
  read_setting(corpus_, candidate, sighting);
  read_words(candidate.value, sighting);
  if (section) sighting.traits[kSection] = value_of(*section);
  if (corpus_.sources[0].contains(candidate.whole) && !entries_.empty())
    read_list(candidate, sighting);
  return sighting;
}

}  // namespace listreader::outline
