// The chance of something new is taken as Witten and Bell do: the number of different things seen,
// over that number and the number of sightings.
#include "tagger/novelty.hpp"

#include <cmath>
#include <map>

namespace listreader::tagger {
namespace {

enum Row : std::uint8_t {
  kLowerWord,
  kCapitalWord,
  kHonorific,
  kNumber,
  kMark,
  kSorts,
  kJoined = kSorts,
  kSpaced,
  kLightPause,
  kComma,
  kColon,
  kRows
};

constexpr float kSortWeight = 0.7F;
constexpr float kPauseWeight = 0.7F;
constexpr float kGapSortWeight = 0.1F;
constexpr float kMostNovelty = 3.0F;

constexpr float kListed = 1.5F;

using Counts = std::array<float, kRows>;

float novelty(const Counts& counts, std::uint8_t row, float tokens) {
  if (counts[row] > 0) return 0;
  float different = 0;
  for (std::size_t each = row < kSorts ? 0 : kSorts; each < (row < kSorts ? kSorts : kRows);
       ++each) {
    different += counts[each] > 0 ? 1 : 0;
  }
  different = std::max(different, 1.0F);
  return std::max(std::log(different / (different + tokens)), -kMostNovelty);
}

}  // namespace

Novelty::Rows Novelty::rows_at(const Corpus& corpus, Index at) {
  constexpr std::array kByShape{kLowerWord, kCapitalWord, kCapitalWord, kCapitalWord,
                                kLowerWord, kNumber,      kMark,        kMark};
  constexpr std::array kByPause{kJoined,     kJoined, kSpaced, kLightPause,
                                kLightPause, kComma,  kColon};
  const Word& word = corpus.word(at);

  return {word.is_title() ? kHonorific : kByShape[static_cast<std::size_t>(word.shape)],
          kByPause[static_cast<std::size_t>(corpus.pause(at))],
          static_cast<std::uint16_t>(kRows + word.lexicon)};
}

Novelty::Novelty(const Corpus& corpus, const Lessons& lessons)
    : scores_(kRows + 1 + lessons.lexicons.size(), kChannels * blocks_for(lessons.labels.size())) {
  const Labels& labels = lessons.labels;
  for (std::size_t lexicon = 0; lexicon < lessons.lexicons.size(); ++lexicon) {
    if (lessons.lexicons[lexicon] != kRecord)
      scores_.at(kRows + 1 + lexicon, lessons.lexicons[lexicon]) = kListed;
  }
  std::map<Key, Counts> by_leaf;  // gaps count under kRecord's
  const auto count = [&](Run tokens, Label label) {
    Counts& counts = by_leaf[labels[label].leaf];
    for (Index at = tokens.begin; at < tokens.end; ++at) {
      const auto [sort, pause, lexicon] = rows_at(corpus, at);
      ++counts[sort];
      if (at > tokens.begin) ++counts[pause];
    }
  };
  for (const TaggedRecord& record : lessons.records) {
    Index at = record.tokens.begin;
    for (const TaggedField& field : record.fields) {
      count({at, field.tokens.begin}, kRecord);
      count(field.tokens, field.label);
      at = field.tokens.end;
    }
    if (!record.fields.empty()) count({at, record.tokens.end}, kRecord);
  }
  const std::size_t channel = blocks_for(labels.size()) * kLanes;
  const auto tokens_of = [](const Counts& counts) {
    float t = 0;
    for (int i = 0; i < kSorts; ++i) t += counts[i];
    return t;
  };
  const Counts& gaps = by_leaf[labels[kRecord].leaf];
  for (Label label = 0; label < labels.size(); ++label) {
    const Counts& counts = by_leaf[labels[label].leaf];
    for (std::uint8_t row = 0; row < kRows; ++row) {
      if (row < kSorts)
        scores_.at(row, kGap * channel + label) =
            kGapSortWeight * novelty(gaps, row, tokens_of(gaps) + 1);
      if (label == kRecord) continue;

      const float score =
          (row < kSorts ? kSortWeight : kPauseWeight) * novelty(counts, row, tokens_of(counts));
      scores_.at(row, label) = row == kJoined ? 0 : score;
      if (row > kJoined)
        scores_.at(row, kStart * channel + label) = -score;  // it is not within the field
    }
  }
}

}  // namespace listreader::tagger
