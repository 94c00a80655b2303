// A question is worth the doubt that its answer may settle: that of all the tokens that share a
// trait with it, less so for traits that earlier answers had. Linear in the tokens read.
#include "active/refined_questions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace listreader::active {
namespace {

using tagger::Corpus;
using tagger::Index;
using tagger::Key;
using tagger::mix;
using tagger::Run;
using tagger::TaggedRecord;

constexpr float kBaseDoubt = 0.05F;
constexpr float kFamiliarity = 2.0F;
constexpr float kOwnDoubt = 1.0F;
constexpr float kTokenCost = 0.5F;
constexpr float kFixedCost = 1.0F;
constexpr float kMassPower = 1.0F;
constexpr float kOutsideMass = 0.3F;
constexpr int kCommonWord = 4;
constexpr int kQuestionSeed = 0;

std::array<Key, 5> traits_of(const Corpus& corpus, Index at) {
  const tagger::Word& word = corpus.word(at);
  const Index before = at == 0 ? 0 : at - 1;
  const tagger::Word& last = corpus.word(before);
  const auto gist = [](const tagger::Word& each) {
    const bool is_cue = each.shape == tagger::Shape::lower || each.shape == tagger::Shape::letter ||
                        each.is_abbreviation();
    return is_cue && each.shape != tagger::Shape::initial && each.kind == each.form &&
                   each.count >= static_cast<Index>(kCommonWord)
               ? each.folded
               : each.kind;
  };
  const auto pause = static_cast<Key>(corpus.pause(at));
  const bool starts = corpus.starts_line(at);
  const tagger::Phrase& phrase = corpus.phrases[corpus.tokens[at].phrase];
  const Key previous = corpus.phrases[corpus.tokens[before].phrase].pattern;
  return {
      mix(1,
          word.shape == tagger::Shape::number || word.kind != word.form ? word.kind : word.folded),
      starts
          ? mix(2, word.form,
                static_cast<Key>(corpus.pause(std::min<Index>(at + 1, corpus.tokens.size() - 1))),
                corpus.line(at).tokens.size() == 1)
          : mix(3, last.kind, pause, word.kind),
      starts ? 0 : mix(4, gist(last), pause, word.kind),
      phrase.tokens.begin == at ? mix(5, phrase.pattern) : 0,
      phrase.tokens.begin == at && !starts ? mix(6, previous, phrase.pattern) : 0};
}

class Traits {
 public:
  explicit Traits(const Corpus& corpus) : corpus_(corpus) {}

  /// Each trait of the tokens once.
  std::vector<std::uint32_t> of(Run tokens) {
    std::vector<std::uint32_t> found;
    ++visit_;
    for (Index at = tokens.begin; at < tokens.end; ++at) {
      for (const Key key : traits_of(corpus_, at)) {
        if (key == 0) continue;
        const std::uint32_t trait = index_.insert(key);
        if (trait >= visited_.size()) visited_.resize(2 * trait);
        if (std::exchange(visited_[trait], visit_) != visit_) found.push_back(trait);
      }
    }
    return found;
  }

  std::size_t size() const { return visited_.size(); }

 private:
  const Corpus& corpus_;
  tagger::KeyIndex index_;
  std::vector<std::uint32_t> visited_;
  std::uint32_t visit_ = 0;
};

struct Candidate {
  TaggedRecord record;
  const tagger::Reading* reading;
  std::vector<std::uint32_t> traits;
};

}  // namespace

std::optional<TaggedRecord> best_question(const Corpus& corpus, const tagger::Lessons& lessons,
                                          std::span<const tagger::Reading> readings,
                                          const std::vector<bool>& closed) {
  Traits traits(corpus);
  std::vector<Candidate> candidates;
  const auto offer = [&](const TaggedRecord& record, const tagger::Reading& reading) {
    for (Index at = record.tokens.begin; at < record.tokens.end; ++at) {
      if (closed[at]) return;
    }
    candidates.push_back({record, &reading, traits.of(record.tokens)});
  };
  for (const tagger::Reading& reading : readings) {
    Index at = reading.tokens.begin;
    const auto offer_lines = [&](Index end) {
      while (at < end) {
        Run line{at, std::min(corpus.line(at).tokens.end, end)};
        while (line.end < end && line.size() < 60 &&
               !tagger::seems_to_start_entry(corpus, line.end))
          line.end = std::min(corpus.line(line.end).tokens.end, end);
        if (reading.at(at).outside > 0.3F) offer({line}, reading);
        at = line.end;
      }
    };
    for (const TaggedRecord& record : reading.records) {
      offer_lines(record.tokens.begin);
      offer(record, reading);
      at = record.tokens.end;
    }
    offer_lines(reading.tokens.end);
  }
  std::vector<float> answered;
  for (const TaggedRecord& record : lessons.records) {
    const std::vector<std::uint32_t> found = traits.of(record.tokens);
    answered.resize(traits.size());
    for (const std::uint32_t trait : found) ++answered[trait];
  }
  answered.resize(traits.size());
  std::vector<float> mass(traits.size());
  std::vector<float> stamp(traits.size());
  tagger::KeyIndex unused;
  std::vector<float> doubts;
  for (const Candidate& candidate : candidates) {
    float doubt = 0;
    for (Index at = candidate.record.tokens.begin; at < candidate.record.tokens.end; ++at) {
      doubt += candidate.reading->at(at).doubt;
    }
    doubts.push_back(doubt);
    for (Index at = candidate.record.tokens.begin; at < candidate.record.tokens.end; ++at) {
      const tagger::Outlook& outlook = candidate.reading->at(at);
      const float share = (kBaseDoubt + outlook.doubt) *
                          (1 - (1 - kOutsideMass) * outlook.outside) *
                          (corpus.line(at).prose > 0.6F ? 1 - 0.95F * outlook.outside : 1);
      for (const std::uint32_t trait : traits.of({at, at + 1})) mass[trait] += share;
    }
  }
  float fields = 1;
  float tokens = 2;
  for (const TaggedRecord& record : lessons.records) {
    if (record.fields.empty()) continue;
    fields += record.fields.size();
    tokens += record.tokens.size();
  }
  const Candidate* best = nullptr;
  float most = -1;
  for (std::size_t at = 0; at < candidates.size(); ++at) {
    const Candidate& candidate = candidates[at];
    float worth = 0;
    for (const std::uint32_t trait : candidate.traits) {
      worth += std::pow(mass[trait], kMassPower) / std::pow(1 + answered[trait], kFamiliarity);
    }
    worth *= std::pow(kBaseDoubt + doubts[at] / candidate.record.tokens.size(),
                      kOwnDoubt * std::min(fields / 100, 1.0F));
    const float cost = kFixedCost + (1 - kTokenCost) * candidate.record.fields.size() +
                       kTokenCost * candidate.record.tokens.size() * fields / tokens;
    if (kQuestionSeed != 0)
      worth *= 1 + 0.3F * (mix(kQuestionSeed, candidate.record.tokens.begin, 0) % 1000) / 1000;
    if (worth / cost > most) {
      most = worth / cost;
      best = &candidate;
    }
  }
  if (best == nullptr) return std::nullopt;
  return best->record;
}

}  // namespace listreader::active
