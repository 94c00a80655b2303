#include "outline/mentions.hpp"

#include <algorithm>
#include <map>

namespace listreader::outline {
namespace {

using layout::Corpus;
using layout::Index;
using layout::Pause;
using layout::Run;

constexpr Index kOpeningWords = 10;
constexpr std::uint32_t kRarityOfNoun = 8;  // "castle" is mostly in names, and so capitalised
constexpr float kShareOfMentions = 0.05F;   // that are headings after all

enum class Stance : std::uint8_t {
  apart,   // on a line of its own, or before a list
  name,    // "WEM is a town"
  topic,   // "THE CHURCH is", or "WEM CASTLE. It was built"
  inside,  // of a paragraph
};

bool starts_prose(const Corpus& corpus, Index start) {
  const Index end = std::min<Index>(start + kOpeningWords, corpus.tokens.size());
  Index plain = 0;
  for (Index at = start; at < end; ++at) plain += corpus.word(at).is_lower_case() ? 1 : 0;
  return static_cast<float>(plain) > layout::kUsualProse * kOpeningWords;
}

bool has_common_word(const Corpus& corpus, const TraitReader& reader, Run tokens) {
  for (Index at = tokens.begin + 1; at < tokens.end; ++at) {
    const layout::Word& word = corpus.word(at);
    if (!word.is_link() && word.length > 2 && reader.is_common(word, kRarityOfNoun)) return true;
  }
  return reader.is_common(corpus.word(tokens.begin));
}

Stance stance_of(const Corpus& corpus, const TraitReader& reader, const Candidate& candidate) {
  const auto [whole, value, has_cue] = candidate;
  if (corpus.line(whole.begin).is_unbroken || whole.end == corpus.tokens.size())
    return Stance::apart;
  const layout::Separator& after = corpus.separator(whole.end);
  const bool is_closed = after.starts_with_period || after.pause == Pause::colon;
  if (has_cue && is_closed) return Stance::apart;
  if (corpus.line(whole.begin).tokens == whole) return Stance::apart;
  if (!corpus.starts_line(whole.begin) || !opens_paragraph(corpus, corpus.line_of[whole.begin]))
    return Stance::inside;
  const bool ends_line = after.line_breaks > 0 || corpus.starts_line(whole.end);
  const layout::Word& next = corpus.word(whole.end);
  const bool runs_on = !is_closed && (next.is_lower_case() || next.shape == layout::Shape::upper);
  if (ends_line || !(runs_on || starts_prose(corpus, whole.end))) return Stance::apart;
  return has_common_word(corpus, reader, whole) ? Stance::topic : Stance::name;
}

}  // namespace

void doubt_mentions(const Corpus& corpus, const TraitReader& reader, const form::Slot* kind,
                    std::span<Heading> headings) {
  std::map<Stance, float> found;
  std::vector<std::pair<Heading*, Stance>> unanswered;
  int lead_of_inside = 0;  // among the answers
  for (Heading& heading : headings) {
    if (heading.slot != kind) continue;
    const Stance stance = stance_of(corpus, reader, heading.tokens);
    found[stance] += heading.probability;
    if (heading.is_answered) {
      lead_of_inside += stance == Stance::inside ? 1 : -1;
    } else {
      unanswered.emplace_back(&heading, stance);
    }
  }
  // Where places usually open their paragraphs, "MARKET DRAYTON is" must be one too.
  const bool sets_apart = found[Stance::apart] > found[Stance::name];
  for (const auto& [heading, stance] : unanswered) {
    if ((stance == Stance::inside && lead_of_inside < 0) || (stance == Stance::topic && sets_apart))
      heading->probability *= kShareOfMentions;
  }
}

}  // namespace listreader::outline
