#include "layout/corpus.hpp"

#include <tbb/parallel_invoke.h>

#include <algorithm>

#include "layout/line_layout.hpp"
#include "layout/scanner.hpp"
#include "layout/senses.hpp"
#include "layout/word_statistics.hpp"

namespace listreader::layout {
namespace {

constexpr Index kLongestPattern = 5;   // changes of form
constexpr Index kLongestBracket = 24;  // tokens, since OCR loses the end of some
constexpr float kPhraseStart = 0.4F;   // a start score at which a line needs no mark before it

void find_pauses(Corpus& corpus) {
  for (Index at = 0; at < corpus.tokens.size(); ++at) {
    const Pause pause = corpus.separator(at).pause;
    const bool abbreviates =
        pause == Pause::period && at > 0 && corpus.word(at - 1).is_abbreviation();
    corpus.tokens[at].pause = abbreviates ? Pause::space : pause;
  }
}

void find_phrases(Corpus& corpus) {
  Index bracket_end = 0;
  Index changes = 0;
  for (Index at = 0; at < corpus.tokens.size(); ++at) {
    corpus.expect_word(at);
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
    const Form form = corpus.word(at).form;
    if ((starts || form != corpus.word(at - 1).form) && ++changes < kLongestPattern) {
      phrase.pattern = static_cast<std::uint16_t>(phrase.pattern * (kForms + 1) + form + 1);
    }
    phrase.tokens.end = at + 1;
    corpus.phrase_of.push_back(static_cast<std::uint32_t>(corpus.phrases.size() - 1));
  }
}

void mark_lexicons(std::span<const std::vector<std::string>> lexicons, Corpus& corpus) {
  if (lexicons.empty()) return;
  KeyIndex index;
  std::vector<std::vector<std::size_t>> holders(1);  // by word
  for (std::size_t lexicon = 0; lexicon < lexicons.size(); ++lexicon) {
    std::string lines;
    for (const std::string& entry : lexicons[lexicon]) lines += entry + '\n';
    const text::Document entries = text::Document::from_text(lines);
    Corpus listed;
    scan({&entries}, listed);
    for (const Word& word : listed.vocabulary.words) {
      if (word.is_link()) continue;
      const std::uint32_t number = index.insert(word.folded);
      holders.resize(index.size() + 1);
      if (std::ranges::count(holders[number], lexicon) == 0) holders[number].push_back(lexicon);
    }
  }
  for (Word& word : corpus.vocabulary.words) {
    const std::vector<std::size_t>& holder = holders[index.find(word.folded)];
    word.listing = static_cast<std::uint16_t>(std::ranges::find(corpus.listings, holder) -
                                              corpus.listings.begin());
    if (word.listing == corpus.listings.size()) corpus.listings.push_back(holder);
  }
}

}  // namespace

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
  // Room that is never used takes no memory, but growing would hold two copies for a moment.
  corpus.tokens.reserve(characters / 2);
  corpus.phrases.reserve(characters / 4);
  corpus.lines.reserve(characters / 16);
  for (const Source& source : sources) {
    const auto begin = static_cast<Index>(corpus.tokens.size());
    scan(source, corpus);
    corpus.sources.push_back({begin, static_cast<Index>(corpus.tokens.size())});
  }
  count_words(corpus);
  find_pauses(corpus);
  measure_layout(corpus);
  find_phrases(corpus);
  // None of these reads what another writes.
  tbb::parallel_invoke([&] { find_senses(corpus); }, [&] { place_words(corpus); },
                       [&] { measure_prose(corpus); });
  mark_lexicons(lexicons, corpus);
  return corpus;
}

}  // namespace listreader::layout
