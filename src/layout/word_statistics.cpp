// One pass over the tokens each, with constant space for each distinct word.
#include "layout/word_statistics.hpp"

#include <algorithm>

namespace listreader::layout {
namespace {

constexpr std::uint8_t kFurthestPlace = 4;

/// The two as one number, which is never 0.
std::uint8_t joint_of(Pause pause, const Word& word) {
  return static_cast<std::uint8_t>(static_cast<int>(pause) * kForms + word.form + 1);
}

}  // namespace

void count_words(Corpus& corpus) {
  std::vector<Word>& words = corpus.vocabulary.words;
  struct alignas(32) Neighbours {
    MajorityVote<std::uint8_t> left, right;
    MajorityVote<Hint> previous, next;
  };
  std::vector<Neighbours> votes(words.size());
  for (Index at = 0; at < corpus.tokens.size(); ++at) {
    corpus.expect_word(at);
    corpus.expect(votes, at);
    const std::uint32_t current = corpus.tokens[at].word;
    ++words[current].count;
    if (at == 0) continue;
    const std::uint32_t previous = corpus.tokens[at - 1].word;
    const Separator& separator = corpus.separator(at);
    const bool ends_sentence = separator.pause == Pause::period && separator.line_breaks > 0;
    words[previous].periods += !separator.starts_with_period ? -3 : ends_sentence ? 0 : 1;
    votes[current].left.cast(joint_of(separator.pause, words[previous]));
    votes[previous].right.cast(joint_of(separator.pause, words[current]));
    votes[current].previous.cast(words[previous].folded);
    votes[previous].next.cast(words[current].folded);
  }
  for (std::size_t index = 0; index < words.size(); ++index) {
    Word& word = words[index];
    word.usual_left = votes[index].left.winner(word.count);
    word.usual_right = votes[index].right.winner(word.count);
    word.usual_previous = votes[index].previous.winner(word.count);
    word.usual_next = votes[index].next.winner(word.count);
  }
}

void place_words(Corpus& corpus) {
  struct Places {
    std::uint32_t opens = 0;
    std::uint32_t closes = 0;
    std::uint32_t heads = 0;
    MajorityVote<std::uint8_t> place;
  };
  std::vector<Word>& words = corpus.vocabulary.words;
  std::vector<Places> places(words.size());
  std::uint8_t place = 0;
  for (const Phrase& phrase : corpus.phrases) {
    const Index first = phrase.tokens.begin;
    const bool starts_entry = corpus.starts_line(first) && corpus.line(first).start_score >= 0;
    place = starts_entry ? 1 : std::min<std::uint8_t>(place + 1, kFurthestPlace);
    ++places[corpus.tokens[phrase.tokens.begin].word].opens;
    ++places[corpus.tokens[phrase.tokens.end - 1].word].closes;
    for (Index at = phrase.tokens.begin; at < phrase.tokens.end; ++at) {
      corpus.expect(places, at);
      places[corpus.tokens[at].word].place.cast(place);
      places[corpus.tokens[at].word].heads += corpus.successions[at] > 1 ? 1 : 0;
    }
  }
  for (std::size_t index = 0; index < words.size(); ++index) {
    Word& word = words[index];
    const auto level = [&](std::uint32_t times) {
      return static_cast<std::uint8_t>(5 * (std::uint64_t{times} + 1) / (word.count + 2));
    };
    const std::uint32_t heads = places[index].heads;
    word.headword = heads == 0 || 30 * heads < word.count ? 0 : 3 * heads < word.count ? 1 : 2;
    word.opening = level(places[index].opens);
    word.closing = level(places[index].closes);
    word.usual_place = places[index].place.winner(word.count);
  }
}

}  // namespace listreader::layout
