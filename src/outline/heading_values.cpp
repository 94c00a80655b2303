#include "outline/heading_values.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "outline/heading_stops.hpp"

namespace listreader::outline {
namespace {

using layout::Corpus;
using layout::Index;
using layout::Run;

constexpr int kLongWord = 9;
constexpr int kFewestUses = 12;
constexpr int kUsesOfCue = 40;
constexpr float kOptionalShare = 0.4F;

class Fillers {
 public:
  Fillers(const Book& book, const std::vector<Candidate>& candidates) : corpus_(book.corpus) {
    for (const auto& [tokens, slot, section] : book.examples) {
      if (slot == nullptr) continue;
      const auto found = overlapping(candidates, tokens.value);
      const Run whole = found.empty() || corpus_.line(tokens.value.begin).is_unbroken
                            ? tokens.whole
                            : found[0].whole;
      for (Index at = whole.begin; at < whole.end; ++at) {
        if (corpus_.phrase(at).bracketed ||
            corpus_.line_of[at] > corpus_.line_of[tokens.value.end - 1])
          continue;
        if (at <= tokens.value.begin && is_numbering(corpus_, at)) {
          (at < tokens.value.begin ? numbers_ : numbered_values_).insert(numbering(at));
          continue;
        }
        const bool is_kept =
            tokens.value.contains(at) || (at > tokens.value.begin && corpus_.word(at).is_link());
        (is_kept ? kept_ : at < tokens.value.begin ? before_ : after_).insert(spelling(at));
      }
    }
    for (const Candidate& candidate : candidates)
      wordings_.insert(wording_of(corpus_, candidate.value));
    find_optional_words(candidates);
    find_qualifiers(candidates);
  }

  void trim_start(Candidate& candidate) const {
    auto& [whole, value, has_cue] = candidate;
    for (; !value.empty() && (is_in(before_, value.begin) || is_numbered(value)); ++value.begin)
      has_cue |= corpus_.word(value.begin).length > 3 && !is_numbering(corpus_, value.begin);
  }

  void trim_end(Candidate& candidate) const {
    auto& [whole, value, has_cue] = candidate;
    for (Index at = value.begin; at < value.end; ++at) {
      if (corpus_.word(at).refers_elsewhere) value.end = at;
    }
    const Index end = end_of_title(value);
    if (end == value.end) return;
    const Index last = std::min(value.end, corpus_.line(value.begin).tokens.end) - 1;
    has_cue |= is_in(after_, last) && corpus_.word(last).length > 3;
    value.end = end;
  }

 private:
  /// Before the fillers that end its first line, if any do. What follows them is a subtitle.
  Index end_of_title(Run value) const {
    if (value.empty()) return value.end;
    const Index line_end = std::min(value.end, corpus_.line(value.begin).tokens.end);
    Index end = line_end;
    while (end > value.begin &&
           (is_in(after_, end - 1) || is_in(optional_, end - 1) ||
            (end < line_end && (corpus_.word(end - 1).is_link() || is_in(qualifiers_, end - 1)))))
      --end;
    return end == line_end ? value.end : end;
  }

  /// "WEM ALPHABETICAL DIRECTORY" is of the WEM that has a heading of its own.
  void find_qualifiers(const std::vector<Candidate>& candidates) {
    std::vector<text::Key> qualifiers;
    for (const Candidate& candidate : candidates) {
      const Run title{candidate.value.begin, end_of_title(candidate.value)};
      if (title.size() > 1 && title != candidate.value &&
          wordings_.find(wording_of(corpus_, title)) == 0 &&
          wordings_.find(wording_of(corpus_, {title.begin, title.end - 1})) != 0) {
        qualifiers.push_back(spelling(title.end - 1));
      }
    }
    for (const text::Key word : qualifiers) qualifiers_.insert(word);
  }

  /// A last word is optional if the words before it are often a candidate by themselves.
  void find_optional_words(const std::vector<Candidate>& candidates) {
    std::map<text::Key, std::pair<int, int>> uses;
    for (const auto& [whole, value, has_cue] : candidates) {
      if (value.size() < 2 || corpus_.word(value.end - 1).shape != layout::Shape::upper) continue;
      auto& [all, optional] = uses[spelling(value.end - 1)];
      ++all;
      optional += wordings_.find(wording_of(corpus_, {value.begin, value.end - 1})) != 0 ? 1 : 0;
    }
    for (const auto& [word, counts] : uses) {
      if (counts.second >= std::max<float>(kFewestUses, kOptionalShare * counts.first))
        optional_.insert(word);
      if (optional_.find(word) != 0 && counts.second >= kUsesOfCue) after_.insert(word);
    }
  }

  /// A letter may be a Roman number, and a dash may go with either.
  text::Key numbering(Index at) const {
    return corpus_.word(at).shape == layout::Shape::number ? 1 : 2;
  }

  /// Whether it opens with such a number as answers leave out, and as none has in its value.
  bool is_numbered(Run value) const {
    if (value.size() < 2 || !is_numbering(corpus_, value.begin) || numbers_.empty()) return false;
    return corpus_.word(value.begin).shape >= layout::Shape::dash ||
           numbers_.contains(numbering(value.begin)) ||
           !numbered_values_.contains(numbering(value.begin));
  }

  /// A long word in capitals is the same in the plural: DIRECTORY, DIRECTORIES.
  text::Key spelling(Index at) const {
    const layout::Word& word = corpus_.word(at);
    return word.shape == layout::Shape::upper && word.length >= kLongWord
               ? text::mix(2, word.stem)
               : text::mix(1, corpus_.tokens[at].word);
  }

  bool is_in(const text::KeyIndex& words, Index at) const {
    return words.find(spelling(at)) != 0 && kept_.find(spelling(at)) == 0;
  }

  const Corpus& corpus_;
  text::KeyIndex before_;  // the values of answers
  text::KeyIndex after_;
  std::set<text::Key> numbers_;  // before the values of answers
  std::set<text::Key> numbered_values_;
  text::KeyIndex kept_;
  text::KeyIndex optional_;
  text::KeyIndex qualifiers_;
  text::KeyIndex wordings_;
};

}  // namespace

void trim_values(const Book& book, std::vector<Candidate>& candidates) {
  const Fillers fillers(book, candidates);
  for (Candidate& candidate : candidates) fillers.trim_start(candidate);
  stop_values(book, candidates);
  for (Candidate& candidate : candidates) fillers.trim_end(candidate);
  std::erase_if(candidates, [](const Candidate& candidate) { return candidate.value.empty(); });
}

Run first_name(const Corpus& corpus, Run tokens) {
  for (Index at = tokens.begin + 1; at < tokens.end; ++at) {
    const bool is_joint = corpus.word(at).word_class == layout::WordClass::conjunction;
    if (is_joint || corpus.pause(at) > layout::Pause::space) tokens.end = at;
  }
  return tokens;
}

}  // namespace listreader::outline
