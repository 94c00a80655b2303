// Trains on the answers, then reads a sample of the book and trains on its own surest records too.
// Since training leaves features out at random, each learns there what the others knew.
#include "methods/refined/tagger/tagger.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "layout/sample.hpp"
#include "methods/refined/tagger/calibration.hpp"
#include "methods/refined/tagger/decoder.hpp"

namespace listreader::tagger {
namespace {

constexpr Index kLongestExample = 250;

/// Visits each example in its share of the epochs, within bounds on the total.
std::vector<const Example*> visits_to(const std::vector<Example>& examples, std::size_t epochs,
                                      const Settings& settings) {
  double tokens = 0;
  for (const Example& example : examples)
    tokens += example.share * static_cast<double>(example.tokens.size());
  epochs = std::max(epochs, settings.least_visits / examples.size());
  epochs =
      std::clamp(static_cast<std::size_t>(settings.most_tokens / tokens), std::size_t{1}, epochs);
  std::vector<const Example*> visits;
  double due = 0;
  for (const Example& example : examples) {
    due += example.share * static_cast<double>(epochs);
    visits.resize(static_cast<std::size_t>(due), &example);
  }
  return visits;
}

/// The share of the borrowed tokens that the largest lenders have. Training then takes no longer in
/// a long series than in a short one, and sees more answers, each less often.
double share_of_largest_lenders(const Corpus& corpus, const TrainingSet& training) {
  std::vector<double> sizes(corpus.sources.size());
  for (const TaggedRecord& record : training.records) {
    const auto source =
        std::ranges::upper_bound(corpus.sources, record.tokens.begin, {}, &Run::end);
    if (source != corpus.sources.begin())
      sizes[source - corpus.sources.begin()] += record.tokens.size();
  }
  std::ranges::sort(sizes, std::greater());
  const double all = std::reduce(sizes.begin(), sizes.end());
  sizes.resize(training.settings.full_lenders);
  return all > 0 ? std::reduce(sizes.begin(), sizes.end()) / all : 1;
}

/// The unanswered text near the answers, where the tagger's guesses are best. Borrowed answers are
/// near all of it.
std::vector<Run> text_to_guess(const Corpus& corpus, const TrainingSet& training) {
  const Run book = corpus.sources[0];
  std::vector<Run> near;
  std::vector<Run> answered;
  for (const TaggedRecord& record : training.records) {
    const Run tokens = record.tokens;
    answered.push_back(tokens);
    if (record.fields.empty()) continue;
    const Run around{tokens.begin - std::min<Index>(tokens.begin, training.settings.neighbourhood),
                     std::min(tokens.end + training.settings.neighbourhood, book.end)};
    near.push_back(book.contains(tokens) ? around : book);
  }
  return layout::runs_without(union_of(std::move(near)), union_of(std::move(answered)));
}

}  // namespace

Tagger::Tagger(const Corpus& corpus, const TrainingSet& training)
    : corpus_(corpus),
      training_(training),
      masks_(training.labels.size()),
      known_(training, masks_),
      model_(corpus, training) {
  train();
}

std::vector<Decoding> Tagger::read(std::span<const Run> runs, Detail detail) const {
  return Decoder{corpus_, training_, model_, masks_, known_}.read(runs, detail);
}

void Tagger::train() {
  const std::vector<Example> taught = taught_examples();
  if (taught.empty()) return;
  Trainer trainer(model_, masks_, training_.settings);
  trainer.train(visits_to(taught, training_.settings.epochs, training_.settings),
                training_.settings.rate);
  for (int round = 0; round < training_.settings.rounds; ++round) {
    const std::vector<Example> guessed =
        guessed_examples(round + training_.settings.seed * training_.settings.rounds);
    std::vector<const Example*> visits =
        visits_to(taught, training_.settings.later_epochs, training_.settings);
    for (const Example& example : guessed) visits.push_back(&example);
    trainer.train(visits, training_.settings.later_rate);
  }
}

void Tagger::add_examples(const TaggedRecord& record, float weight, bool is_guess,
                          std::vector<Example>& examples) {
  const auto last = static_cast<Index>(corpus_.tokens.size());
  for (Index first = record.tokens.begin; first < record.tokens.end; first += kLongestExample) {
    const Run tokens{std::max<Index>(first, 1) - 1,
                     std::min({first + kLongestExample + 1, record.tokens.end + 1, last})};
    Example& example = examples.emplace_back(Example{.place = first, .weight = weight});
    example.tokens.reserve(tokens.size());
    for (Index at = tokens.begin; at < tokens.end; ++at) example.tokens.push_back(model_.admit(at));
    example.known = known_.of(tokens);
    // That a neighbour is excluded, say, is no evidence about its text.
    if (tokens.begin < record.tokens.begin) example.known.front() = {};
    if (tokens.end > record.tokens.end) example.known.back().mask = Masks::kAnything;
    if (is_guess) constrain(record, tokens.begin, example.known);
  }
}

std::vector<Example> Tagger::taught_examples() {
  const auto is_own = [&](const TaggedRecord& record) {
    return corpus_.sources[0].contains(record.tokens);
  };
  const float borrowed_weight =
      std::ranges::any_of(training_.records, is_own) ? training_.settings.borrowed_weight : 1;
  const double borrowed_share = share_of_largest_lenders(corpus_, training_);
  std::vector<Example> examples;
  for (const TaggedRecord& record : training_.records) {
    std::size_t added = examples.size();
    add_examples(record, is_own(record) ? 1 : borrowed_weight, false, examples);
    while (!is_own(record) && added < examples.size()) examples[added++].share = borrowed_share;
  }
  return examples;
}

std::vector<Example> Tagger::guessed_examples(Key round) {
  const std::vector<Decoding> decodings =
      read(layout::sample_of(corpus_, text_to_guess(corpus_, training_),
                             training_.settings.guessed_tokens, round),
           Detail::records);
  std::vector<std::pair<float, const TaggedRecord*>> guesses;
  for (const Decoding& decoding : decodings) {
    for (const TaggedRecord& record : decoding.records)
      guesses.emplace_back(sureness(record), &record);
  }
  std::ranges::stable_sort(guesses, [](const auto& a, const auto& b) { return a.first > b.first; });
  guesses.resize(
      static_cast<std::size_t>(training_.settings.kept_share * static_cast<float>(guesses.size())));
  std::vector<Example> examples;
  for (const auto& [sure, record] : guesses)
    add_examples(*record, training_.settings.guess_weight, true, examples);
  return examples;
}

}  // namespace listreader::tagger
