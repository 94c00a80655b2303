// How a book is printed, as far as that shows without any labels: its words, lines, indents and
// prose. The tagger and the outline both read it as a Corpus: a run of words, with the punctuation
// between them as a property of each boundary. Words split at a line end are whole, and page
// furniture is left out.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "layout/vocabulary.hpp"
#include "text/document.hpp"

namespace listreader::layout {

/// Tokens from the start of a Corpus.
using Index = std::uint32_t;
struct Token;
/// A run of tokens.
using Run = text::Interval<Token>;

struct Token {
  text::Range range;  // in its document
  std::uint32_t word = 0;
  std::uint32_t separator : 29 = 0;  // the one before it
  Pause pause : 3;                   // as the separator's, but an abbreviation's period is a space
};

/// Which line each token is in, or which phrase, in about a byte a token.
class Membership {
 public:
  /// For the next token. It is the last one's number, or one more.
  void push_back(std::uint32_t number) {
    if (rises_.size() % kBlock == 0) firsts_.push_back(number);
    rises_.push_back(static_cast<std::uint8_t>(number - firsts_.back()));
  }
  std::uint32_t operator[](Index at) const { return firsts_[at / kBlock] + rises_[at]; }

 private:
  static constexpr Index kBlock = 256;  // tokens

  std::vector<std::uint32_t> firsts_;  // by block: the number of its first token
  std::vector<std::uint8_t> rises_;    // by token: above that
};

/// The share of plain lower-case words in the text round a line.
struct Prose {
  float near = 0;  // in a paragraph or two
  float far = 0;   // in a few pages
};

/// Lists are seldom more like prose than this.
inline constexpr float kUsualProse = 0.55F;

/// A printed line, with the next one if a split word joins them.
struct Line {
  Run tokens;
  float indent = 0;  // in ems
  int width = 0;     // characters up to the end of its last printed line
  bool starts_page = false;
  bool has_room = false;  // the next line's first word would have fitted
  bool is_short = false;
  bool is_unbroken = false;  // it is many printed lines, whose breaks the text has lost
  float start_score =
      0;  // how much the layout alone makes it seem to start an entry, as a logarithm
  Prose prose;

  bool is_prose() const { return prose.near > kUsualProse; }
};

/// Tokens between two marks of punctuation.
struct Phrase {
  Run tokens;
  std::uint16_t pattern = 0;  // its words' first few forms, without repeats, as digits
  bool bracketed = false;
};

/// What a token means where it stands, as far as the words of the languages tell.
enum class Sense : std::uint8_t {
  none,
  firm,       // in a name such as "Abel & Co." or "Station Hotel"
  cue,        // it announces an address or a number, as "res" and "Tel." do
  reference,  // in words such as "see Abel", which send the reader elsewhere
};

struct Source {
  const text::Document* document = nullptr;
  std::vector<text::Range> furniture;
};

/// A book, and after it any excerpts of other books. Building one is linear in the text.
struct Corpus {
  Vocabulary vocabulary;
  std::vector<Token> tokens;
  /// By token: how well it would continue a sorted or numbered series if it started an entry, from
  /// 0 to 3. Only the first of a line can, unless the line is unbroken.
  std::vector<std::uint8_t> successions;
  std::vector<Sense> senses;  // by token
  std::vector<Line> lines;
  Membership line_of;
  std::vector<Phrase> phrases;
  Membership phrase_of;
  std::vector<Run> sources;
  /// The different sets of lexicons that words are in. The first is empty.
  std::vector<std::vector<std::size_t>> listings{{}};

  const Word& word(Index at) const { return vocabulary.words[tokens[at].word]; }
  const Separator& separator(Index at) const { return vocabulary.separators[tokens[at].separator]; }
  const Line& line(Index at) const { return lines[line_of[at]]; }
  const Phrase& phrase(Index at) const { return phrases[phrase_of[at]]; }
  bool starts_line(Index at) const { return line(at).tokens.begin == at; }
  bool starts_page(Index at) const { return starts_line(at) && line(at).starts_page; }

  Pause pause(Index at) const { return tokens[at].pause; }

  /// For a pass that has come to a token: starts to fetch what a table has for a word further on.
  /// GCC drops a call that only fetches, unless it is inlined first.
  template <typename Entry>
  [[gnu::always_inline]] void expect(const std::vector<Entry>& by_word, Index at) const {
    constexpr Index kLookAhead = 16;
    if (at + kLookAhead < tokens.size()) __builtin_prefetch(&by_word[tokens[at + kLookAhead].word]);
  }
  [[gnu::always_inline]] void expect_word(Index at) const { expect(vocabulary.words, at); }

  /// The tokens of a source that overlap a range of its document.
  Run tokens_in(std::size_t source, text::Range range) const;
};

/// Each lexicon is a list of words and phrases.
Corpus make_corpus(std::span<const Source> sources,
                   std::span<const std::vector<std::string>> lexicons = {});

}  // namespace listreader::layout
