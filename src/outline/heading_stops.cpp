#include "outline/heading_stops.hpp"

#include <map>
#include <set>

namespace listreader::outline {
namespace {

using layout::Corpus;
using layout::Index;
using layout::Pause;
using layout::Shape;

constexpr text::Key kBracket = 1;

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
      const auto stop = stops.find(mark_at(corpus, at));
      if (stop == stops.end()) continue;
      value.end = at;
      if (stop->second) whole.end = at;
    }
  }
}

}  // namespace listreader::outline
