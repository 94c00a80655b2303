#include "methods/paper/hmm/viterbi.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "dense_hmm.hpp"
#include "support/noisy_list.hpp"

namespace listreader::hmm {
namespace {

Model invented_model(unsigned seed, std::size_t max_words) {
  const auto document = text::Document::from_text(test::noisy_list(seed, 200, 2, 60));
  const induce::Grammar grammar = induce::induce_grammar(document, seed % 2 == 0);
  return build_model(grammar, select_representatives(all_variations(grammar), max_words));
}

/// A piece of the model's own book, with random words put in and taken out.
std::vector<Observation> damaged_page(const Model& model, std::mt19937& random) {
  const std::vector<Observation>& book = model.emissions.observed;
  std::vector<Observation> page{book.front()};
  std::size_t at = random() % book.size();
  for (std::size_t left = random() % 90; left > 0; --left) {
    at += random() % 15 == 0 ? random() % 6 : 1;
    page.push_back(random() % 15 == 0 ? random() % model.emissions.words.size()
                                      : book[at % book.size()]);
  }
  return page;
}

TEST(Model, EveryStatesProbabilitiesSumToOne) {
  const DenseHmm dense(invented_model(1, 100));
  for (StateId state = 0; state < dense.transitions.size(); ++state) {
    const auto sum = [&](const auto& table) {
      return std::reduce(table[state].begin(), table[state].end());
    };
    EXPECT_NEAR(sum(dense.transitions), 1, 1e-5) << state;
    EXPECT_NEAR(sum(dense.emissions), state == kPageBeginning || state == kPageEnding ? 0 : 1,
                1e-5);
  }
}

TEST(Viterbi, AgreesWithDenseViterbi) {
  std::mt19937 random(1);
  for (const unsigned max_words : {0, 10, 25, 40, 70, 100, 150, 220}) {
    const Model model = invented_model(random(), max_words);
    const DenseHmm dense(model);
    const Lattices lattices(model);
    Decoder decoder(lattices);
    for (int trial = 0; trial < 12; ++trial) {
      const std::vector<Observation> page = damaged_page(model, random);
      const double best = dense.best_score(page);
      const Path path = decoder.decode(page);
      EXPECT_NEAR(path.score, best, 1e-3) << max_words << " words, trial " << trial;
      EXPECT_NEAR(dense.score(page, path.states), best, 1e-3);
    }
  }
}

TEST(Viterbi, FollowsARecordOverManyLinesAndBlocks) {
  Model model = invented_model(4, 60);
  // Leaving a record costs so much that a page is one.
  for (float& opening : model.transitions.opening) opening -= 78;
  for (float& emission : model.emissions.non_list) emission -= 50;
  std::vector<Observation> page(model.emissions.observed.begin(),
                                model.emissions.observed.begin() + 300);
  page.push_back(page.front());
  const Lattices lattices(model);
  const Path path = Decoder(lattices).decode(page);
  EXPECT_GT(
      std::ranges::count_if(path.states, [](StateId state) { return state >= kPageLevelStates; }),
      290);
  const DenseHmm dense(model);
  EXPECT_NEAR(dense.score(page, path.states), dense.best_score(page), 0.05);
}

TEST(Viterbi, ALongPageKeepsItsPrecision) {
  const Model model = invented_model(2, 40);
  std::vector<Observation> page;
  for (int copy = 0; copy < 5; ++copy) {
    page.insert(page.end(), model.emissions.observed.begin(), model.emissions.observed.end());
  }
  const Lattices lattices(model);
  const Path path = Decoder(lattices).decode(page);
  const DenseHmm dense(model);
  EXPECT_NEAR(dense.score(page, path.states), dense.best_score(page), 1e-3);
  EXPECT_NEAR(path.score, dense.score(page, path.states), 0.05);
}

}  // namespace
}  // namespace listreader::hmm
