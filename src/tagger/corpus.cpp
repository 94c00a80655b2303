// What the unlabelled text says of its own words, phrases and lines. Each pass is linear.
#include "tagger/corpus.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "tagger/scanner.hpp"

namespace listreader::tagger {
namespace {

constexpr Index kLongestPattern = 5;
constexpr Index kLongestBracket = 24;
constexpr std::size_t kLinesPerMeasure = 40;
constexpr std::size_t kSuccessionReach = 8;  // lines
constexpr Index kProseReach = 60;            // tokens

/// Finds the value that has the majority, if one has, in constant space (Boyer and Moore).
struct Vote {
  Key leader = 0;
  std::uint32_t lead = 0;

  void cast(Key value) {
    if (lead == 0) leader = value;
    lead = leader == value ? lead + 1 : lead - 1;
  }
  Key winner(std::uint32_t voters) const { return 8 * lead > voters ? leader : 0; }
};

void count_words(Corpus& corpus) {
  std::vector<Word>& words = corpus.vocabulary.words;
  std::vector<std::array<Vote, 4>> votes(words.size());
  for (Index at = 0; at < corpus.tokens.size(); ++at) {
    const std::uint32_t current = corpus.tokens[at].word;
    ++words[current].count;
    if (at == 0) continue;
    const std::uint32_t previous = corpus.tokens[at - 1].word;
    const Separator& separator = corpus.separator(at);
    const auto pause = static_cast<Key>(separator.pause);
    words[previous].periods += separator.starts_with_period ? 1 : 0;
    votes[current][0].cast(mix(pause, words[previous].form));
    votes[previous][1].cast(mix(pause, words[current].form));
    votes[current][2].cast(words[previous].folded);
    votes[previous][3].cast(words[current].folded);
  }
  for (std::size_t index = 0; index < words.size(); ++index) {
    Word& word = words[index];
    word.usual_left = votes[index][0].winner(word.count);
    word.usual_right = votes[index][1].winner(word.count);
    word.usual_previous = votes[index][2].winner(word.count);
    word.usual_next = votes[index][3].winner(word.count);
  }
}

void find_phrases(Corpus& corpus) {
  Index bracket_end = 0;
  Index changes = 0;
  for (Index at = 0; at < corpus.tokens.size(); ++at) {
    const Separator& separator = corpus.separator(at);
    if (separator.closes || separator.line_breaks > 1) bracket_end = 0;
    if (separator.opens) bracket_end = at + kLongestBracket;
    const bool starts = at == 0 || corpus.pause(at) > Pause::space || separator.line_breaks > 1 ||
                        corpus.word(at).shape == Shape::dash ||
                        corpus.word(at - 1).shape == Shape::dash ||
                        (separator.line_breaks > 0 && corpus.line(at - 1).is_short);
    if (starts) {
      corpus.phrases.push_back({.tokens = {at, at}, .bracketed = at < bracket_end});
      changes = 0;
    }
    Phrase& phrase = corpus.phrases.back();
    const Key form = corpus.word(at).form;
    if ((starts || form != corpus.word(at - 1).form) && ++changes < kLongestPattern) {
      phrase.pattern = mix(phrase.pattern, form);
    }
    phrase.tokens.end = at + 1;
    corpus.tokens[at].phrase = static_cast<std::uint32_t>(corpus.phrases.size() - 1);
  }
}

/// Compares each line with the width that the fuller lines near it have.
void measure_lines(Corpus& corpus) {
  std::vector<Line>& lines = corpus.lines;
  std::vector<int> widths;
  for (std::size_t first = 0; first < lines.size(); first += kLinesPerMeasure) {
    const std::size_t end = std::min(first + kLinesPerMeasure, lines.size());
    widths.clear();
    for (std::size_t at = end - std::min(end, kLinesPerMeasure); at < end; ++at) {
      widths.push_back(lines[at].width);
    }
    const auto fuller = widths.begin() + static_cast<std::ptrdiff_t>(widths.size() * 85 / 100);
    std::ranges::nth_element(widths, fuller);
    for (std::size_t at = first; at < end; ++at) {
      const int next = at + 1 < lines.size() ? corpus.word(lines[at].tokens.end).length : 0;
      lines[at].has_room = lines[at].width + next + 2 < *fuller;
      lines[at].is_short = lines[at].has_room && 10 * lines[at].width < 7 * *fuller;
    }
  }
}

/// From 0 to 3: how closely one word follows another in a sorted or numbered list.
std::uint8_t closeness(const Word& earlier, const Word& later) {
  if (earlier.shape == Shape::number && later.shape == Shape::number) {
    return later.order == earlier.order + 1 ? 3 : later.order - earlier.order <= 3 ? 1 : 0;
  }
  const auto is_name = [](const Word& word) {
    return word.shape == Shape::capitalized || word.shape == Shape::upper;
  };
  if (!is_name(earlier) || !is_name(later)) return 0;
  return static_cast<std::uint8_t>(std::min(std::countl_zero(earlier.order ^ later.order) / 8, 2));
}

void find_successions(Corpus& corpus) {
  std::vector<Line>& lines = corpus.lines;
  std::vector<std::array<std::uint8_t, 2>> best(lines.size());  // with earlier and later lines
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const Word& word = corpus.word(lines[at].tokens.begin);
    for (std::size_t earlier = at - std::min(at, kSuccessionReach); earlier < at; ++earlier) {
      const std::uint8_t close = closeness(corpus.word(lines[earlier].tokens.begin), word);
      best[at][0] = std::max(best[at][0], close);
      best[earlier][1] = std::max(best[earlier][1], close);
    }
  }
  for (std::size_t at = 0; at < lines.size(); ++at) {
    lines[at].succession = static_cast<std::uint8_t>(std::min(best[at][0] + best[at][1], 3));
  }
}

void measure_prose(Corpus& corpus) {
  const auto size = static_cast<Index>(corpus.tokens.size());
  std::vector<Index> plain(size + 1);  // before each token
  for (Index at = 0; at < size; ++at) {
    const Shape shape = corpus.word(at).shape;
    const bool is_plain =
        (shape == Shape::lower || shape == Shape::letter) && !corpus.word(at).is_abbreviation();
    plain[at + 1] = plain[at] + (is_plain ? 1 : 0);
  }
  const auto share = [&](Index begin, Index end) {
    return static_cast<float>(plain[end] - plain[begin]) / static_cast<float>(end - begin);
  };
  for (Line& line : corpus.lines) {
    line.prose = share(line.tokens.begin - std::min(line.tokens.begin, kProseReach),
                       std::min(line.tokens.end + kProseReach, size));
  }
}

}  // namespace

Pause Corpus::pause(Index at) const {
  const Separator& before = separator(at);
  const bool abbreviates =
      before.pause == Pause::period && at > 0 && word(at - 1).is_abbreviation();
  return abbreviates ? Pause::space : before.pause;
}

Run Corpus::tokens_in(std::size_t source, text::Range range) const {
  const auto all = std::span(tokens).subspan(sources[source].begin, sources[source].size());
  const auto first = std::ranges::partition_point(
      all, [&](const Token& token) { return token.range.end <= range.begin; });
  const auto last = std::partition_point(
      first, all.end(), [&](const Token& token) { return token.range.begin < range.end; });
  return {sources[source].begin + static_cast<Index>(first - all.begin()),
          sources[source].begin + static_cast<Index>(last - all.begin())};
}

Corpus make_corpus(std::span<const Source> sources) {
  Corpus corpus;
  std::size_t characters = 0;
  for (const Source& source : sources) characters += source.document->characters().size();
  corpus.tokens.reserve(characters / 4);
  for (const Source& source : sources) {
    const auto begin = static_cast<Index>(corpus.tokens.size());
    scan(source, corpus);
    corpus.sources.push_back({begin, static_cast<Index>(corpus.tokens.size())});
  }
  count_words(corpus);
  measure_lines(corpus);
  find_phrases(corpus);
  find_successions(corpus);
  measure_prose(corpus);
  return corpus;
}

}  // namespace listreader::tagger
