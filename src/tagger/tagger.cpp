// Trains on the answers, then reads a sample of the book and trains on its own surest records too.
// Since training leaves features out at random, each learns there what the others knew.
#include "tagger/tagger.hpp"

#include <algorithm>
#include <cmath>

namespace listreader::tagger {
namespace {

constexpr int kContext = 2;  // tokens on either side of an example
constexpr float kRate = 0.2F;
constexpr float kLaterRate = 0.2F;
constexpr int kEpochs = 12;
constexpr int kLaterEpochs = 8;
constexpr int kLeastVisits = 150;
constexpr int kMostTokens = 40000;  // visited in the answers, in one round
constexpr int kRounds = 2;
constexpr int kPracticeTokens = 6000;
constexpr int kStretch = 250;
constexpr int kNeighbourhood = 1500;
constexpr float kKeptShare = 0.6F;
constexpr float kGuessWeight = 0.5F;
constexpr float kBorrowedWeight = 0.5F;
constexpr float kLeastProse = 0.55F;
constexpr float kProseMargin = 0.1F;
constexpr float kVoteWeight = 0.0F;
constexpr float kVotePrior = 2.0F;

std::vector<Key> parts_of_lines(const Corpus& corpus, const std::vector<Zone>& zones) {
  std::vector<Key> parts(corpus.lines.size());
  for (std::size_t zone = 0; zone < zones.size(); ++zone) {
    const Run tokens = zones[zone].tokens;
    if (tokens.empty()) continue;
    std::fill(&parts[corpus.tokens[tokens.begin].line],
              &parts[corpus.tokens[tokens.end - 1].line] + 1, zone + 1);
  }
  return parts;
}

float prose_limit(const Corpus& corpus, std::span<const TaggedRecord> records) {
  float limit = kLeastProse;
  for (const TaggedRecord& record : records) {
    if (record.fields.empty()) continue;
    for (Index at = record.tokens.begin; at < record.tokens.end; ++at) {
      limit = std::max(limit, corpus.line(at).prose + kProseMargin);
    }
  }
  return limit;
}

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

std::vector<Run> sample_of(const Corpus& corpus, std::span<const Run> runs, Index tokens,
                           Key phase) {
  std::uint64_t total = 0;
  for (const Run run : runs) total += run.size();
  if (total <= tokens) return {runs.begin(), runs.end()};
  const auto line_start = [&](Index at, Run run) {
    if (at >= run.end) return run.end;
    const Index begin = corpus.line(at).tokens.begin;
    return at - begin < static_cast<Index>(kStretch) / 2 ? std::max(begin, run.begin) : at;
  };
  const auto stride = static_cast<Index>(total * kStretch / tokens);
  auto skip = static_cast<Index>(mix(phase, 0) % stride);
  std::vector<Run> sample;
  for (const Run run : runs) {
    for (; skip < run.size(); skip += stride) {
      const Run stretch{line_start(run.begin + skip, run),
                        line_start(run.begin + skip + kStretch, run)};
      if (!stretch.empty()) sample.push_back(stretch);
    }
    skip -= run.size();
  }
  return sample;
}

Tagger::Tagger(const Corpus& corpus, const Lessons& lessons)
    : corpus_(corpus),
      lessons_(lessons),
      features_(corpus, parts_of_lines(corpus, lessons.zones),
                prose_limit(corpus, lessons.records)),
      masks_(lessons.labels.size()),
      known_(corpus.tokens.size()),
      taught_(corpus.tokens.size()),
      model_(lessons.labels, lessons.records) {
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
    if (kVoteWeight > 0) count_votes(readings);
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
    example.tokens.back().word = corpus_.tokens[at].word;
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
  std::vector<Run> near;
  std::vector<Run> taught;
  for (const TaggedRecord& record : lessons_.records) taught.push_back(record.tokens);
  std::ranges::sort(taught);
  const Run book = corpus_.sources[0];
  for (const Run tokens : taught) {
    if (!book.contains(tokens)) continue;
    const Run around{tokens.begin - std::min<Index>(tokens.begin, kNeighbourhood),
                     std::min(tokens.end + kNeighbourhood, book.end)};
    if (!near.empty() && near.back().end >= around.begin) {
      near.back().end = around.end;
    } else {
      near.push_back(around);
    }
  }
  if (near.empty()) near = {book};
  return sample_of(corpus_, near, kPracticeTokens, round);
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

void Tagger::count_votes(const std::vector<Reading>& readings) {
  const Labels& labels = lessons_.labels;
  const std::size_t width = blocks_for(labels.size());
  const std::size_t gap = width * kLanes;
  Table counts(corpus_.vocabulary.words.size(), 2 * width);
  Table shapes(8, 2 * width);
  std::vector<Label> kind(labels.size());
  for (Label l = 1; l < labels.size(); ++l) {
    for (kind[l] = 1; labels[kind[l]].leaf != labels[l].leaf;) ++kind[l];
  }
  std::vector<float> seen(corpus_.vocabulary.words.size());
  std::array<float, 8> shape_seen{};
  const auto vote = [&](Index at, std::size_t column, float p) {
    const auto shape = static_cast<std::size_t>(corpus_.word(at).shape);
    counts.at(corpus_.tokens[at].word, column) += p;
    seen[corpus_.tokens[at].word] += p;
    shapes.at(shape, column) += p;
    shape_seen[shape] += p;
  };
  for (const Reading& reading : readings) {
    for (const TaggedRecord& record : reading.records) {
      Index at = record.tokens.begin;
      for (const TaggedField& field : record.fields) {
        for (; at < field.tokens.begin; ++at) vote(at, gap, 1 - reading.at(at).doubt);
        for (; at < field.tokens.end; ++at) vote(at, kind[field.label], field.probability);
      }
    }
  }
  model_.word_scores = Table(seen.size(), 2 * width);
  for (std::size_t word = 0; word < seen.size(); ++word) {
    if (seen[word] <= 1) continue;
    const auto shape = static_cast<std::size_t>(corpus_.vocabulary.words[word].shape);
    const float keep = (seen[word] - 1) / seen[word];
    const auto score = [&](std::size_t column) {
      const float base = (shapes.at(shape, column) + 0.05F * shape_seen[shape]) / shape_seen[shape];
      return kVoteWeight * std::log((keep * counts.at(word, column) / base + kVotePrior) /
                                    (keep * seen[word] + kVotePrior));
    };
    for (Label l = 0; l < labels.size(); ++l) {
      model_.word_scores.at(word, l) = l == 0 ? 0 : score(kind[l]);
      model_.word_scores.at(word, gap + l) = score(gap);
    }
  }
}

}  // namespace listreader::tagger
