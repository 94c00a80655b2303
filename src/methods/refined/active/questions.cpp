// A question is worth the doubt that its answer may settle: that of all the tokens that share a
// trait with it, and less for traits that earlier answers had. Only a sample of a large book is
// read, so the cost is bounded.
#include "methods/refined/active/questions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "layout/sample.hpp"
#include "methods/refined/tagger/traits.hpp"

namespace listreader::active {
namespace {

using layout::Corpus;
using layout::Index;
using layout::Run;
using tagger::Decoding;
using tagger::Key;
using tagger::TaggedRecord;
using tagger::TrainingSet;

constexpr Index kLongestPassage = 60;   // tokens of a question that is not read as a record
constexpr Index kLongestUnbroken = 20;  // likewise, where the line breaks are lost
constexpr Index kShortestList = 10;     // lines
constexpr std::size_t kFewSections = 6;
constexpr std::size_t kEnoughRefusals = 3;

constexpr float kLastResort = 1e-6F;

struct Candidate {
  TaggedRecord record;
  const Decoding* decoding = nullptr;
  bool is_fragment = false;  // it may be only part of an entry
};

/// Where the line breaks are lost, only the order of the names shows where an entry starts.
bool opens_entry(const Corpus& corpus, Index at) {
  if (!corpus.starts_line(at)) return corpus.successions[at] > 0;
  return corpus.line(at).start_score >= 0 || corpus.word(at).shape == layout::Shape::dash;
}

/// Cuts text in which the tagger finds no record into what seem to be entries.
void add_passages(const Corpus& corpus, const Decoding& decoding, Run tokens,
                  std::vector<Candidate>& candidates) {
  const bool at_edge = tokens.begin == decoding.tokens.begin || tokens.end == decoding.tokens.end;
  for (Run passage{tokens.begin, tokens.begin}; passage.end < tokens.end;) {
    passage.begin = passage.end;
    const Index longest =
        corpus.line(passage.begin).is_unbroken ? kLongestUnbroken : kLongestPassage;
    const Index limit = std::min(tokens.end, passage.begin + longest);
    // A number and the name after it open the same entry.
    passage.end = std::min({passage.begin + 2, corpus.line(passage.begin).tokens.end, limit});
    while (passage.end < limit && !opens_entry(corpus, passage.end)) ++passage.end;
    const bool is_whole =
        (corpus.starts_line(passage.begin) || opens_entry(corpus, passage.begin)) &&
        passage.size() < longest;
    const bool may_be_cut = at_edge && (corpus.line(passage.begin).start_score < 0 ||
                                        decoding.at(passage.begin).outside < 0.5F);
    candidates.push_back({{passage}, &decoding, !is_whole || may_be_cut});
  }
}

std::vector<Candidate> find_candidates(const Corpus& corpus, std::span<const Decoding> decodings) {
  std::vector<Candidate> candidates;
  for (const Decoding& decoding : decodings) {
    Index at = decoding.tokens.begin;
    for (const TaggedRecord& record : decoding.records) {
      if (record.tokens.end > decoding.tokens.end) break;
      add_passages(corpus, decoding, {at, record.tokens.begin}, candidates);
      candidates.push_back({record, &decoding});
      at = record.tokens.end;
    }
    add_passages(corpus, decoding, {at, decoding.tokens.end}, candidates);
  }
  return candidates;
}

/// What there is to learn of each trait.
class Appraiser {
 public:
  Appraiser(const Corpus& corpus, const TrainingSet& training)
      : corpus_(corpus), settings_(training.settings) {
    for (const TaggedRecord& record : training.records) {
      for_each_trait(record.tokens, [](Entry& trait, Index /*at*/) { ++trait.answers; });
      if (record.fields.empty()) continue;
      answered_fields_ += static_cast<float>(record.fields.size());
      answered_tokens_ += static_cast<float>(record.tokens.size());
    }
  }

  void add_stakes(std::span<const Decoding> decodings, float weight) {
    for (const Decoding& decoding : decodings) {
      for (Index at = decoding.tokens.begin; at < decoding.tokens.end; ++at) {
        const float stake = weight * stake_at(at, decoding.at(at));
        for (const Key trait : tagger::traits_of(corpus_, at)) {
          if (trait != 0) entry(trait).stake += stake;
        }
      }
    }
  }

  float value_for_cost(const Candidate& candidate) {
    const TaggedRecord& record = candidate.record;
    if (settings_.random_questions) {
      return static_cast<float>(tagger::mix(settings_.seed, record.tokens.begin, index_.size()) >>
                                40U);
    }
    const auto tokens = static_cast<float>(record.tokens.size());
    float worth = 0;
    for_each_trait(record.tokens, [&](const Entry& trait, Index at) {
      worth +=
          trait.stake / std::pow(1 + trait.answers, settings_.familiarity) *
          std::pow(settings_.base_doubt + candidate.decoding->at(at).doubt, settings_.own_doubt);
    });
    // The tagger's doubts of this record mean little until it has learned the basics.
    const float doubt =
        candidate.decoding->total(record.tokens, &tagger::Marginals::doubt) / tokens;
    worth *= std::pow(settings_.base_doubt + doubt,
                      std::min(answered_fields_ / settings_.fields_to_trust_doubt, 1.0F));

    // Nor does its count of the fields, so at first the record's length stands in for that.
    const float fields = std::lerp(
        static_cast<float>(record.fields.size()), tokens * answered_fields_ / answered_tokens_,
        settings_.first_length_share / (1 + answered_fields_ / settings_.fields_to_trust_count));
    return (candidate.is_fragment ? kLastResort : 1) * worth /
           std::pow(settings_.fixed_cost + fields, settings_.cost_power);
  }

 private:
  struct Entry {
    float stake = 0;
    float answers = 0;
    std::uint32_t last_visit = 0;
  };

  float stake_at(Index at, const tagger::Marginals& here) const {
    const bool runs_on = corpus_.phrase(at).tokens.begin < at && corpus_.word(at).is_lower_case() &&
                         corpus_.word(at - 1).is_lower_case();
    const float if_outside =
        corpus_.line(at).is_prose() ? settings_.prose_stake : settings_.outside_stake;
    return (settings_.base_doubt + here.doubt) * std::lerp(1.0F, if_outside, here.outside) *
           (runs_on ? settings_.running_stake : 1);
  }

  Entry& entry(Key trait) {
    const std::uint32_t number = index_.insert(trait);
    if (number > entries_.size()) entries_.emplace_back();
    return entries_[number - 1];
  }

  /// Once each, however often the tokens have it.
  template <typename Visit>
  void for_each_trait(Run tokens, Visit visit) {
    ++visits_;
    for (Index at = tokens.begin; at < tokens.end; ++at) {
      for (const Key key : tagger::traits_of(corpus_, at)) {
        if (key == 0) continue;
        Entry& trait = entry(key);
        if (std::exchange(trait.last_visit, visits_) != visits_) visit(trait, at);
      }
    }
  }

  const Corpus& corpus_;
  const tagger::Settings& settings_;
  tagger::KeyIndex index_;
  std::vector<Entry> entries_;
  std::uint32_t visits_ = 0;
  float answered_fields_ = 1;
  float answered_tokens_ = 2;
};

bool holds_lists(const Corpus& corpus, std::span<const Run> runs) {
  Index entries = 0;
  for (const Run run : runs) {
    for (Index at = run.begin; at < run.end && entries < kShortestList;
         at = corpus.line(at).tokens.end) {
      const layout::Line& line = corpus.line(at);
      entries += !line.is_prose() && line.start_score >= 0 && line.tokens.size() > 2 ? 1 : 0;
    }
  }
  return entries >= kShortestList;
}

/// The open text of the sections that hold lists and have no answer yet. Where there are many,
/// they get every other question.
std::vector<Run> unvisited_text(const Corpus& corpus, const TrainingSet& training,
                                std::span<const Run> open) {
  std::vector<Run> runs;
  std::size_t sections = 0;
  for (const tagger::Zone& zone : training.zones) {
    if (zone.answered_records > 0 || zone.refusals >= kEnoughRefusals) continue;
    const std::vector<Run> within = layout::runs_within(open, zone.tokens);
    if (!holds_lists(corpus, within)) continue;
    runs.insert(runs.end(), within.begin(), within.end());
    ++sections;
  }
  if (sections > kFewSections && training.records.size() % 2 == 1) runs.clear();
  return runs;
}

}  // namespace

std::optional<TaggedRecord> choose_question(const Corpus& corpus, const TrainingSet& training,
                                            const tagger::Tagger& tagger, std::span<const Run> open,
                                            std::span<const Run> unanswered) {
  const std::vector<Run> unvisited = unvisited_text(corpus, training, open);
  const auto read_sample = [&](std::span<const Run> runs) {
    return tagger.read(
        layout::sample_of(corpus, runs, training.settings.question_tokens,
                          tagger::mix(training.settings.seed, training.records.size())),
        tagger::Detail::marginals);
  };
  const std::vector<Decoding> decodings = read_sample(unvisited.empty() ? open : unvisited);
  Appraiser appraiser(corpus, training);
  appraiser.add_stakes(decodings, 1);
  if (!std::ranges::equal(open, unanswered))
    appraiser.add_stakes(read_sample(unanswered), training.settings.stake_beyond_scope);
  std::optional<TaggedRecord> best;
  float most = -1;
  for (Candidate& candidate : find_candidates(corpus, decodings)) {
    const float value = appraiser.value_for_cost(candidate);
    if (value <= most) continue;
    most = value;
    best = std::move(candidate.record);
  }
  return best;
}

}  // namespace listreader::active
