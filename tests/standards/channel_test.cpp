#include "standards/channel.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace listreader::standards {
namespace {

std::size_t naive_subsequence(std::u32string_view one, std::u32string_view other) {
  if (one.empty() || other.empty()) return 0;
  if (one[0] == other[0]) return 1 + naive_subsequence(one.substr(1), other.substr(1));
  return std::max(naive_subsequence(one.substr(1), other), naive_subsequence(one, other.substr(1)));
}

TEST(Subsequences, AgreeWithTheRecursiveDefinition) {
  std::mt19937 random(1);
  const auto word = [&] {
    // The last two are of one class.
    constexpr std::u32string_view kSymbols = U"ab1ам";
    std::u32string symbols(random() % 8, 0);
    for (char32_t& symbol : symbols) symbol = kSymbols[random() % kSymbols.size()];
    return symbols;
  };
  for (int round = 0; round < 500; ++round) {
    const std::u32string one = word();
    const std::u32string other = word();
    EXPECT_EQ(Subsequences(one).longest_with(other), naive_subsequence(one, other));
  }
}

// Tries every sequence of edits.
float best_of_all(const Channel& channel, const Channel::Source& source, const Letters& seen,
                  std::uint8_t at, std::uint8_t seen_at, std::optional<Cutting> within_word) {
  const Letters& letters = *source.letters;
  const auto after = [&](const Edit& edit, std::optional<Cutting> next) {
    if (at + edit.size > letters.size() || seen_at + edit.seen_size > seen.size())
      return kImpossible;
    const float score = channel.score(source, seen, edit);
    if (score == kImpossible) return score;
    return score +
           best_of_all(channel, source, seen, at + edit.size, seen_at + edit.seen_size, next);
  };
  if (within_word && letters.starts_word(at)) {
    return after({Edit::Kind::end_word, *within_word, at, 0, seen_at, 0}, std::nullopt);
  }
  if (at == letters.size() && seen_at == seen.size()) return 0;
  const Cutting now = within_word.value_or(Cutting::whole);
  const Cutting kept = now == Cutting::whole ? now : Cutting::kept;
  float best = std::max(after({Edit::Kind::keep, now, at, 1, seen_at, 1}, kept),
                        after({Edit::Kind::drop, now, at, 1, seen_at, 0}, Cutting::dropped));
  for (const auto& [size, seen_size] :
       {std::pair<std::uint8_t, std::uint8_t>{1, 1}, {1, 0}, {0, 1}, {1, 2}, {2, 1}}) {
    if (size == 2 && letters.starts_word(at + 1)) continue;
    const bool is_equal = letters.symbols.substr(at, 1) == seen.symbols.substr(seen_at, 1);
    if (size == seen_size && is_equal) continue;
    const bool stays_between = size == 0 && !within_word;
    best = std::max(best, after({Edit::Kind::misread, now, at, size, seen_at, seen_size},
                                stays_between ? std::nullopt : std::optional(kept)));
  }
  return best;
}

TEST(Channel, FindsTheBestOfAllDerivations) {
  std::mt19937 random(2);
  const Channel channel({}, true);
  const auto spelling = [&](std::size_t size) {
    std::string text = "m";
    while (text.size() < size) text += "amrn ."[random() % 6];
    return letters_of(text);
  };
  for (int round = 0; round < 150; ++round) {
    const Letters letters = spelling(2 + random() % 4);
    const Letters seen = spelling(1 + random() % 3);
    const Channel::Source source = channel.prepare(letters);
    float score = 0;
    for (const Edit& edit : channel.derive(source, seen, -1000)) {
      score += channel.score(source, seen, edit);
    }
    EXPECT_NEAR(score, best_of_all(channel, source, seen, 0, 0, std::nullopt), 1e-3) << round;
  }
}

}  // namespace
}  // namespace listreader::standards
