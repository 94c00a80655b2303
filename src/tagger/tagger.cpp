// Trains on the answers, then reads a sample of the book and trains on its own surest records too.
// Since training leaves features out at random, each learns there what the others knew.
#include "tagger/tagger.hpp"

#include <algorithm>
#include <cmath>

#include "tagger/sample.hpp"

namespace listreader::tagger {
namespace {

constexpr int kContext = 1;  // tokens on either side of an example
constexpr float kRate = 0.12F;
constexpr float kLaterRate = 0.12F;
constexpr int kEpochs = 12;
constexpr int kLaterEpochs = 8;
constexpr int kLeastVisits = 150;
constexpr int kMostTokens = 40000;  // visited in the answers, in one round
constexpr int kRounds = 2;
constexpr int kPracticeTokens = 6000;

constexpr int kNeighbourhood = 1500;
constexpr float kKeptShare = 0.8F;
constexpr float kGuessWeight = 0.5F;
constexpr float kBorrowedWeight = 0.5F;

/// Visits each example the same number of times, within bounds on the total.
void add_visits(const std::vector<Example>& examples, std::size_t epochs,
                std::vector<const Example*>& visits) {
  if (examples.empty()) return;
  std::size_t tokens = 0;
  for (const Example& example : examples) tokens += example.tokens.size();
  epochs = std::max(epochs, kLeastVisits / examples.size());
  epochs = std::clamp<std::size_t>(kMostTokens / tokens, 1, epochs);
  for (const Example& example : examples) visits.insert(visits.end(), epochs, &example);
}

float sureness(const TaggedRecord& record) {
  float product = record.frame_probability;
  for (const TaggedField& field : record.fields) product *= field.probability;
  return std::pow(product, 1 / static_cast<float>(record.fields.size()));
}

}  // namespace

Tagger::Tagger(const Corpus& corpus, const Lessons& lessons)
    : corpus_(corpus),
      lessons_(lessons),
      features_(corpus, lessons),
      masks_(lessons.labels.size()),
      known_(corpus.tokens.size()),
      taught_(corpus.tokens.size()),
      model_(corpus, lessons) {
  for (const Zone& zone : lessons.zones) {
    if (zone.tokens.empty()) continue;
    const MaskId mask =
        zone.labels.size() == 1 ? Masks::only(kRecord) : masks_.fields_and_gaps(zone.labels);
    std::fill_n(&known_[zone.tokens.begin], zone.tokens.size(), Constraint{mask});
    known_[zone.tokens.begin].edge = kBetweenRecords;
  }
  for (std::size_t at = 0; at < lessons.records.size(); ++at) {
    const TaggedRecord& record = lessons.records[at];
    constrain(record, 0, known_, masks_.fields_and_gaps(lessons.unasked[at]));
    std::fill_n(taught_.begin() + record.tokens.begin, record.tokens.size(), true);
  }
  const std::vector<Example> taught = taught_examples();
  if (taught.empty()) return;
  Trainer trainer(model_, masks_);
  std::vector<const Example*> visits;
  add_visits(taught, kEpochs, visits);
  trainer.train(visits, kRate);
  for (int round = 0; round < kRounds; ++round) {
    const std::vector<Reading> readings = read(practice_text(round));

    const std::vector<Example> guessed = guessed_examples(readings);
    visits.clear();
    add_visits(taught, kLaterEpochs, visits);
    for (const Example& example : guessed) visits.push_back(&example);
    trainer.train(visits, kLaterRate);
  }
}

std::vector<Reading> Tagger::read(std::span<const Run> runs) const {
  return Reader{corpus_, lessons_.labels, features_, model_, masks_, known_}.read(runs);
}

Example Tagger::make_example(Run tokens, float weight) {
  Example example{.weight = weight};
  for (Index at = tokens.begin; at < tokens.end; ++at) {
    example.tokens.push_back(model_.admit(features_.features(at), features_.prior(at)));

    example.known.push_back(known_[at]);
  }
  return example;
}

namespace {
Run with_context(const Corpus& corpus, Run tokens) {
  return {tokens.begin - std::min<Index>(tokens.begin, kContext),
          std::min(tokens.end + kContext, static_cast<Index>(corpus.tokens.size()))};
}
}  // namespace

std::vector<Example> Tagger::taught_examples() {
  std::vector<Example> examples;
  for (const TaggedRecord& record : lessons_.records) {
    const bool is_own = corpus_.sources[0].contains(record.tokens);
    examples.push_back(
        make_example(with_context(corpus_, record.tokens), is_own ? 1 : kBorrowedWeight));
  }
  return examples;
}

std::vector<Run> Tagger::practice_text(Key round) const {
  const Run book = corpus_.sources[0];
  std::vector<Run> near;
  for (const TaggedRecord& record : lessons_.records) {
    const Run tokens = record.tokens;
    if (record.fields.empty()) continue;
    near.push_back(book.contains(tokens)
                       ? Run{tokens.begin - std::min<Index>(tokens.begin, kNeighbourhood),
                             std::min(tokens.end + kNeighbourhood, book.end)}
                       : book);
  }
  return sample_of(corpus_, union_of(std::move(near)), kPracticeTokens, round);
}

std::vector<Example> Tagger::guessed_examples(const std::vector<Reading>& readings) {
  std::vector<std::pair<float, const TaggedRecord*>> guesses;
  for (const Reading& reading : readings) {
    for (const TaggedRecord& record : reading.records) {
      if (!taught_[record.tokens.begin]) guesses.emplace_back(sureness(record), &record);
    }
  }
  std::ranges::stable_sort(guesses, [](const auto& a, const auto& b) { return a.first > b.first; });
  guesses.resize(static_cast<std::size_t>(kKeptShare * static_cast<float>(guesses.size())));
  std::vector<Example> examples;
  for (const auto& [sure, record] : guesses) {
    const Run tokens = with_context(corpus_, record->tokens);
    examples.push_back(make_example(tokens, kGuessWeight));
    constrain(*record, tokens.begin, examples.back().known);
  }
  return examples;
}

}  // namespace listreader::tagger
