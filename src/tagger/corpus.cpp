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

constexpr Index kFarProseReach = 400;
constexpr std::size_t kShortestList = 4;  // lines
constexpr float kListAllowance = 0.1F;

constexpr float kAfterPeriod = 0.3F;
constexpr float kAfterRoom = 0.5F;
constexpr float kAfterBlank = 0.5F;
constexpr float kRunsOn = -1.0F;
constexpr float kLowerStart = -1.0F;
constexpr float kPerSuccession = 0.25F;
constexpr float kPhraseStart = 0.4F;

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
    const bool ends_sentence = separator.pause == Pause::period && separator.line_breaks > 0;
    words[previous].periods += !separator.starts_with_period ? -3 : ends_sentence ? 0 : 1;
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
    const bool starts =
        at == 0 || corpus.pause(at) > Pause::space || separator.line_breaks > 1 ||
        corpus.word(at).shape == Shape::dash || corpus.word(at - 1).shape == Shape::dash ||
        (corpus.starts_line(at) &&
         (corpus.line(at - 1).is_short || corpus.line(at).start_score > kPhraseStart));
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

void score_starts(Corpus& corpus) {
  for (std::size_t at = 0; at < corpus.lines.size(); ++at) {
    Line& line = corpus.lines[at];
    const Separator& separator = corpus.separator(line.tokens.begin);
    const bool runs_on =
        separator.pause == Pause::comma || separator.pause == Pause::hyphen ||
        (at > 0 && separator.marks == 0 && corpus.word(line.tokens.begin - 1).is_link());
    line.start_score = (separator.starts_with_period ? kAfterPeriod : 0) +
                       (at > 0 && corpus.lines[at - 1].has_room ? kAfterRoom : 0) +
                       (separator.line_breaks > 1 ? kAfterBlank : 0) + (runs_on ? kRunsOn : 0) +
                       (corpus.word(line.tokens.begin).is_lower_case() ? kLowerStart : 0) +
                       kPerSuccession * (static_cast<float>(line.succession) - 1);
  }
}

void place_phrases(Corpus& corpus) {
  constexpr int kFurthest = 3;
  std::vector<Phrase>& phrases = corpus.phrases;
  for (std::size_t at = 1; at < phrases.size(); ++at) {
    const Index first = phrases[at].tokens.begin;
    const bool starts = corpus.starts_line(first) && corpus.line(first).start_score >= 0;
    phrases[at].place = starts ? 0 : std::min(phrases[at - 1].place + 1, kFurthest);
  }
  for (std::size_t at = phrases.size(); at-- > 1;) {
    phrases[at - 1].left = phrases[at].place == 0 ? 0 : std::min(phrases[at].left + 1, kFurthest);
  }
}

/// Where in phrases and entries each word usually stands.
void place_words(Corpus& corpus) {
  struct Habits {
    std::uint32_t opens = 0;
    std::uint32_t closes = 0;
    Vote place;
    Vote sequel;
  };
  std::vector<Word>& words = corpus.vocabulary.words;
  std::vector<Habits> habits(words.size());
  for (std::size_t index = 0; index < corpus.phrases.size(); ++index) {
    const Phrase& phrase = corpus.phrases[index];
    const Phrase& next = corpus.phrases[std::min(index + 1, corpus.phrases.size() - 1)];
    ++habits[corpus.tokens[phrase.tokens.begin].word].opens;
    ++habits[corpus.tokens[phrase.tokens.end - 1].word].closes;
    for (Index at = phrase.tokens.begin; at < phrase.tokens.end; ++at) {
      habits[corpus.tokens[at].word].place.cast(phrase.place + 1);
      habits[corpus.tokens[at].word].sequel.cast(
          mix(next.place == 0, corpus.word(next.tokens.end - 1).shape == Shape::number));
    }
  }
  for (std::size_t index = 0; index < words.size(); ++index) {
    Word& word = words[index];
    const auto level = [&](std::uint32_t times) {
      return static_cast<std::uint8_t>(5 * (std::uint64_t{times} + 1) / (word.count + 2));
    };
    word.opening = level(habits[index].opens);
    word.closing = level(habits[index].closes);
    word.usual_place = habits[index].place.winner(word.count);
    word.usual_sequel = habits[index].sequel.winner(word.count);
  }
}

void measure_prose(Corpus& corpus) {
  const auto size = static_cast<Index>(corpus.tokens.size());
  // Before each token, the lower-case words, and the words of any case that follow no pause.
  std::vector<Index> plain(size + 1);
  std::vector<Index> running(size + 1);
  for (Index at = 0; at < size; ++at) {
    const Word& word = corpus.word(at);
    const bool is_plain = word.is_lower_case() && !word.is_abbreviation();
    const bool runs = word.shape < Shape::number && corpus.phrase(at).tokens.begin < at;
    plain[at + 1] = plain[at] + (is_plain ? 1 : 0);
    running[at + 1] = running[at] + (is_plain || runs ? 1 : 0);
  }
  const auto share = [](const std::vector<Index>& counts, Index begin, Index end) {
    return static_cast<float>(counts[end] - counts[begin]) / static_cast<float>(end - begin);
  };
  const std::vector<Line>& lines = corpus.lines;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const Run tokens = lines[at].tokens;
    // A few lines together that are plainly a list are one, whatever is round them.
    const Index above = lines[at - std::min(at, kShortestList - 1)].tokens.begin;
    const Index below = lines[std::min(at + kShortestList, lines.size()) - 1].tokens.end;
    const float most =
        std::min(share(running, above, tokens.end), share(running, tokens.begin, below)) +
        kListAllowance;
    const auto within = [&](Index reach) {
      return std::min(share(plain, tokens.begin - std::min(tokens.begin, reach),
                            std::min(tokens.end + reach, size)),
                      most);
    };
    corpus.lines[at].prose = {within(kProseReach), within(kFarProseReach)};
  }
}

void mark_lexicons(std::span<const std::vector<std::string>> lexicons, Corpus& corpus) {
  if (lexicons.empty()) return;
  KeyIndex index;
  std::vector<std::uint16_t> holders(1);
  for (std::size_t lexicon = 1; lexicon <= lexicons.size(); ++lexicon) {
    std::string lines;
    for (const std::string& entry : lexicons[lexicon - 1]) lines += entry + '\n';
    const text::Document entries = text::Document::from_text(lines);
    Corpus listed;
    scan({&entries}, listed);
    for (const Word& word : listed.vocabulary.words) {
      if (word.is_link()) continue;
      const std::uint32_t number = index.insert(word.folded);
      if (number == holders.size()) holders.push_back(static_cast<std::uint16_t>(lexicon));
      if (holders[number] != lexicon) holders[number] = 0;
    }
  }
  for (Word& word : corpus.vocabulary.words) word.lexicon = holders[index.find(word.folded)];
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

Corpus make_corpus(std::span<const Source> sources,
                   std::span<const std::vector<std::string>> lexicons) {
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
  find_successions(corpus);
  score_starts(corpus);
  find_phrases(corpus);
  place_phrases(corpus);
  place_words(corpus);
  measure_prose(corpus);
  mark_lexicons(lexicons, corpus);
  return corpus;
}

}  // namespace listreader::tagger
