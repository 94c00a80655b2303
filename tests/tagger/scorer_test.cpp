#include "methods/refined/tagger/scorer.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace listreader::tagger {
namespace {

/// With more words than a scorer remembers, so that some take the places of others.
text::Document invented_book(std::mt19937& random) {
  std::string lines;
  for (int line = 0; line < 1500; ++line)
    lines += fmt::format("Abel {}, smith, {} High st.\n", random() % 5000, random() % 5000);
  return text::Document::from_text(lines);
}

void step_at_random(Model& model, const Observation& token, std::mt19937& random) {
  std::vector<Block> gradient(kChannels * blocks_for(model.labels()));
  for (std::size_t at = 0; at < gradient.size() * kLanes; ++at)
    floats(gradient.data())[at] = static_cast<float>(random() % 201) / 100 - 1;
  model.step(token, gradient.data(), 0.2F);
}

TEST(Scorer, GivesTheModelsFactorsButForRounding) {
  std::mt19937 random(1);
  const text::Document book = invented_book(random);
  const Corpus corpus = layout::make_corpus(std::vector<layout::Source>{{&book}});
  // The last number takes more blocks than have code of their own.
  for (const int fields : {3, 12, 70}) {
    std::vector<std::string> names;
    while (std::ssize(names) < fields) names.push_back(fmt::format("Entry.F{}", names.size()));
    const form::Schema schema({}, names);
    std::vector<const form::Slot*> slots(names.size());
    std::ranges::transform(names, slots.begin(), [&](auto& name) { return schema.find(name); });
    const TrainingSet training{.labels = Labels(slots)};
    Model model(corpus, training);
    for (Index at = 0; at < corpus.tokens.size(); at += 5)
      step_at_random(model, model.admit(at), random);

    const std::size_t blocks = kChannels * blocks_for(model.labels());
    Table factors(corpus.tokens.size(), blocks);
    Scorer::Memory memory;
    Scorer(corpus, model).score(corpus.sources[0], memory, factors);
    Table exact(1, blocks);
    float worst = 0;
    float spread = 0;
    for (Index at = 0; at < corpus.tokens.size(); ++at) {
      model.score(model.admit(at), 1, exact[0]);
      for (std::size_t cell = 0; cell < blocks * kLanes; ++cell) {
        worst = std::max(worst, std::abs(std::log(factors.at(at, cell) / exact.at(0, cell))));
        spread = std::max(spread, -std::log(exact.at(0, cell)));
      }
    }
    EXPECT_LT(worst, 0.1) << fields << " fields";
    EXPECT_GT(spread, 5);
  }
}

}  // namespace
}  // namespace listreader::tagger
