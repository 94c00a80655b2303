#include "outline/candidates.hpp"

#include <algorithm>
#include <optional>

#include "outline/titles.hpp"

namespace listreader::outline {
namespace {

using layout::Corpus;
using layout::Index;
using layout::Line;
using layout::Pause;
using layout::Run;
using layout::Shape;

constexpr Index kLongestHeading = 14;  // tokens
constexpr Index kLongestRunIn = 4;

/// The end of the words in capitals that start at a token.
Index capitals_end(const Corpus& corpus, Run tokens) {
  Index end = tokens.begin;
  bool has_word = false;
  for (Index at = tokens.begin; at < tokens.end; ++at) {
    const layout::Word& word = corpus.word(at);
    if (word.shape == Shape::upper || word.shape == Shape::initial) {
      has_word |= word.length > 2;
      // An initial after a full stop starts what follows.
      if (word.shape == Shape::upper || corpus.pause(at) <= Pause::space) end = at + 1;
    } else if (word.shape != Shape::symbol || !word.is_link()) {
      break;
    }
  }
  return has_word ? end : tokens.begin;
}

/// Whether a heading that has come to the end of a line goes on in the next.
bool goes_on(const Corpus& corpus, Run heading, const Line& next) {
  const layout::Separator& separator = corpus.separator(heading.end);
  if (separator.line_breaks > 1 || next.starts_page || separator.pause == Pause::period)
    return false;
  if (capitals_end(corpus, heading) == heading.end) {
    const bool is_short_word =
        next.tokens.size() == 1 && corpus.word(next.tokens.begin).shape == Shape::upper;
    return is_short_word || capitals_end(corpus, next.tokens) == next.tokens.end;
  }
  return separator.pause == Pause::hyphen || corpus.word(heading.end - 1).is_link() ||
         corpus.word(heading.end).is_link();
}

/// The end of the capitals that open a line, or of the name that they start.
Index opening_end(const Corpus& corpus, Run line, bool mixes_cases) {
  const Index capitals = capitals_end(corpus, line);
  Index end = capitals;
  while (mixes_cases && end > line.begin && end < line.end && corpus.word(end).is_capitalised() &&
         (corpus.pause(end) <= Pause::space || corpus.word(end - 1).shape == Shape::upper))
    ++end;
  return end;
}

std::optional<Candidate> run_in_heading(const Corpus& corpus, Run line, Index opening) {
  Run words{line.begin, opening};
  if (words.empty()) {
    words.end = std::min(corpus.phrase(line.begin).tokens.end, line.end);
    const bool is_set_off =
        words.end < line.end && (corpus.pause(words.end) == Pause::colon ||
                                 (corpus.word(words.end).shape == Shape::dash &&
                                  corpus.separator(words.end).starts_with_period));
    if (!is_set_off || words.size() > kLongestRunIn) return std::nullopt;
  }
  return words.size() <= kLongestHeading ? std::optional(Candidate{words, words}) : std::nullopt;
}

std::optional<Candidate> heading_at(const Corpus& corpus, std::size_t line, bool mixes_cases) {
  const Run first = corpus.lines[line].tokens;
  const layout::Word& opening = corpus.word(first.begin);
  if (opening.is_lower_case() || !opens_paragraph(corpus, line)) return std::nullopt;
  const Index capitals = opening_end(corpus, first, mixes_cases);
  const bool fills_line =
      capitals == first.end || corpus.lines[line].has_room || first.end == corpus.tokens.size() ||
      corpus.separator(first.end).line_breaks > 1 || first.size() <= kLongestRunIn;
  const bool is_run_in = capitals > first.begin && capitals + 2 < first.end;
  if (is_run_in || !fills_line || first.size() > kLongestHeading)
    return run_in_heading(corpus, first, capitals);
  Run whole = first;
  while (++line < corpus.lines.size() && !corpus.lines[line].is_unbroken &&
         goes_on(corpus, whole, corpus.lines[line]) &&
         corpus.lines[line].tokens.end - whole.begin <= kLongestHeading) {
    whole.end = corpus.lines[line].tokens.end;
  }
  Run value = whole;
  while (value.size() > 1 && corpus.word(value.begin).shape >= Shape::dash) ++value.begin;
  while (value.size() > 1 && corpus.word(value.end - 1).shape >= Shape::dash) --value.end;
  return Candidate{whole, value};
}

}  // namespace

bool opens_paragraph(const Corpus& corpus, std::size_t line) {
  const Index first = corpus.lines[line].tokens.begin;
  if (line == 0 || corpus.separator(first).line_breaks > 1 || corpus.lines[line].starts_page) {
    return true;
  }
  const layout::Separator& before = corpus.separator(first);
  return before.pause != Pause::hyphen &&
         (corpus.lines[line - 1].has_room || before.pause == Pause::period ||
          (before.pause == Pause::bracket && before.starts_with_period));
}

bool mixes_cases(const Corpus& corpus, Run value) {
  const Index end = capitals_end(corpus, value);
  return end > value.begin && end < value.end && corpus.word(end).shape == Shape::capitalized;
}

bool is_numbering(const Corpus& corpus, Index at) {
  const layout::Word& word = corpus.word(at);
  return word.shape >= Shape::initial || word.word_class == layout::WordClass::roman;
}

std::vector<Candidate> find_candidates(const Corpus& corpus, bool mixes_cases) {
  std::vector<Candidate> candidates;
  for (std::size_t line = 0; line < corpus.lines.size(); ++line) {
    if (!candidates.empty() && candidates.back().whole.end > corpus.lines[line].tokens.begin)
      continue;
    if (corpus.lines[line].is_unbroken) continue;
    if (const auto candidate = heading_at(corpus, line, mixes_cases)) {
      candidates.push_back(*candidate);
    }
  }
  const std::vector<Candidate> titles = find_titles(corpus);
  const auto middle = candidates.insert(candidates.end(), titles.begin(), titles.end());
  std::ranges::inplace_merge(candidates, middle, {}, &Candidate::whole);
  return candidates;
}

std::span<const Candidate> overlapping(std::span<const Candidate> candidates, Run tokens) {
  const auto first = std::ranges::partition_point(
      candidates, [&](const Candidate& each) { return each.whole.end <= tokens.begin; });
  return {first, std::partition_point(first, candidates.end(), [&](const Candidate& each) {
            return each.whole.begin < tokens.end;
          })};
}

text::Key wording_of(const Corpus& corpus, Run tokens) {
  text::Key key = 0;
  for (Index at = tokens.begin; at < tokens.end; ++at) key = text::mix(key, corpus.word(at).folded);
  return key;
}

}  // namespace listreader::outline
