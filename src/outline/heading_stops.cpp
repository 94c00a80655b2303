#include "outline/heading_stops.hpp"

#include <map>
#include <set>

#include "language/lists.hpp"

namespace listreader::outline {
namespace {

using layout::Corpus;
using layout::Index;
using layout::Pause;
using layout::Shape;

constexpr text::Key kBracket = 1;
constexpr Index kLongestAddition = 3;  // tokens

/// The mark before a token, with the case of the words on either side; 0 where there is none.
text::Key mark_at(const Corpus& corpus, Index at) {
  if (corpus.separator(at).opens) return kBracket;
  const bool is_dash = corpus.word(at).shape == Shape::dash;
  if (corpus.line(at).is_unbroken || corpus.starts_line(at) ||
      (!is_dash && corpus.pause(at) <= Pause::space))
    return 0;
  return text::mix(static_cast<text::Key>(is_dash ? Pause::none : corpus.pause(at)),
                   corpus.word(at - 1).shape == Shape::upper,
                   corpus.word(at).shape == Shape::upper) |
         2U;
}

/// Such as the end of "Bakers—Continued."
bool says_continued(const Book& book, layout::Run tokens) {
  const Corpus& corpus = book.corpus;
  const bool is_set_off =
      corpus.pause(tokens.begin) != Pause::space || corpus.word(tokens.begin).shape == Shape::dash;
  if (!is_set_off || !corpus.sources[0].contains(tokens)) return false;
  if (tokens.size() > 1 && corpus.word(tokens.begin).shape == Shape::dash) ++tokens.begin;
  return language::continuation_words().contains(book.document.characters(
      {corpus.tokens[tokens.begin].range.begin, corpus.tokens[tokens.end - 1].range.end}));
}

}  // namespace

void stop_values(const Book& book, std::span<Candidate> candidates) {
  const Corpus& corpus = book.corpus;
  std::map<text::Key, bool> stops{{kBracket, false}};  // whether the whole heading ends there
  std::set<text::Key> passed{0};
  for (const auto& [tokens, slot, section] : book.examples) {
    if (slot == nullptr) continue;
    for (Index at = tokens.value.begin + 1; at < tokens.value.end; ++at)
      passed.insert(mark_at(corpus, at));
    if (tokens.value.end < corpus.tokens.size())
      stops.emplace(mark_at(corpus, tokens.value.end), tokens.whole.end == tokens.value.end);
  }
  for (const text::Key mark : passed) stops.erase(mark);
  for (auto& [whole, value, has_cue] : candidates) {
    for (Index at = value.begin + 1; at < value.end; ++at) {
      if (value.end - at <= kLongestAddition && says_continued(book, {at, value.end})) {
        value.end = whole.end = at;
        break;
      }
      const auto stop = stops.find(mark_at(corpus, at));
      if (stop == stops.end()) continue;
      value.end = at;
      if (stop->second) whole.end = at;
    }
  }
}

}  // namespace listreader::outline
