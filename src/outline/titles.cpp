#include "outline/titles.hpp"

#include <algorithm>

namespace listreader::outline {
namespace {

using layout::Corpus;
using layout::Index;
using layout::Pause;
using layout::Run;
using layout::Shape;

constexpr Index kLongestTitle = 7;  // tokens
constexpr std::uint32_t kCommonWord = 200;
constexpr std::uint32_t kFewestEndings = 12;

class TitleFinder {
 public:
  explicit TitleFinder(const Corpus& corpus)
      : corpus_(corpus), endings_(corpus.vocabulary.words.size()) {
    text::KeyIndex pairs;
    for (const layout::Line& line : corpus.lines) {
      for (Index end = line.tokens.begin + 1; line.is_unbroken && end < line.tokens.end; ++end) {
        if (!may_end_title(end)) continue;
        ends_.push_back(end);
        const bool follows_name = end > 1 && corpus.word(end - 1).is_capitalised() &&
                                  corpus.word(end - 2).shape == Shape::capitalized &&
                                  !corpus.word(end - 2).is_title() &&
                                  corpus.pause(end - 1) == Pause::space;
        const std::uint32_t known = pairs.size();
        if (follows_name && pairs.insert(wording_of(corpus, {end - 2, end})) > known)
          ++endings_[corpus.tokens[end - 1].word];
      }
    }
  }

  std::vector<Candidate> find() const {
    std::vector<Candidate> titles;
    for (const Index end : ends_) {
      const Index line = corpus_.line(end - 1).tokens.begin;
      const Run title{start_of(end, line), end};
      if (title.empty()) continue;
      while (!titles.empty() && titles.back().whole.begin >= title.begin) titles.pop_back();
      if (titles.empty() || titles.back().whole.end <= title.begin)
        titles.push_back({title, title});
    }
    return titles;
  }

  /// A title may have taken in the last words of the entry before it. Its own words stand together
  /// elsewhere too, as a street's do in addresses.
  void shorten(std::span<Candidate> candidates) const {
    text::KeyIndex pairs;
    const auto pair_before = [&](Index at) {
      return text::mix(corpus_.word(at - 1).folded, corpus_.word(at).folded);
    };
    for (const auto& [whole, value, has_cue] : candidates) {
      for (Index at = whole.begin + 1; at < whole.end; ++at) pairs.insert(pair_before(at));
    }
    if (pairs.size() == 0) return;
    std::vector<std::uint32_t> counts(pairs.size() + 1);
    for (Index at = 1; at < corpus_.tokens.size(); ++at)
      counts[pairs.find(pair_before(at))] += corpus_.pause(at) <= Pause::space ? 1 : 0;
    for (auto& [whole, value, has_cue] : candidates) {
      for (Index at = whole.end - 1; at > whole.begin; --at) {
        const layout::Word& before = corpus_.word(at - 1);
        const bool is_joined = before.is_link() || before.shape == Shape::letter || is_ending(at) ||
                               is_ending(at - 1) || !corpus_.word(at).is_capitalised() ||
                               corpus_.pause(at) < Pause::space;
        const bool may_end_entry = before.count >= kCommonWord || whole.end - at > 1;
        if (!is_joined && may_end_entry && counts[pairs.find(pair_before(at))] <= 1) {
          whole.begin = value.begin = at;
        }
      }
    }
  }

 private:
  bool may_end_title(Index end) const {
    const layout::Word& last = corpus_.word(end - 1);
    const layout::Separator& after = corpus_.separator(end);
    const bool is_word = last.shape <= Shape::upper && last.length > 2;
    const bool is_numbered = end > 1 && corpus_.word(end - 2).shape == Shape::upper &&
                             corpus_.word(end - 2).length > 3 && last.shape == Shape::initial &&
                             corpus_.pause(end - 1) == Pause::space;  // "COMPANY B."
    return after.starts_with_period && !after.closes && after.pause < Pause::comma &&
           (is_word || is_numbered) && !last.marks_firm && !corpus_.word(end).is_lower_case() &&
           !corpus_.phrase(end - 1).bracketed;
  }

  /// Such as "Street", which is no title by itself.
  bool is_ending(Index at) const {
    return endings_[corpus_.tokens[at].word] >=
           std::max(kFewestEndings, corpus_.word(at).count / 8);
  }

  /// At the first of the capitalised words before `end`; `end` if there is none.
  Index start_of(Index end, Index earliest) const {
    Index start = end;
    for (Index at = end; at-- > earliest && end - at <= kLongestTitle;) {
      const layout::Word& word = corpus_.word(at);
      // However the OCR has spelt it, a name stands before an ending.
      const bool is_needed = start < end && ((is_ending(start) && start == at + 1) ||
                                             corpus_.pause(at + 1) < Pause::space);
      const bool is_other_case =
          corpus_.word(end - 1).shape == Shape::upper && word.shape <= Shape::capitalized;
      // The "s" of "Gibb's" is no word.
      if (start < end && word.shape == Shape::letter && corpus_.pause(at) < Pause::space) continue;
      if (word.is_capitalised() ? !is_other_case : is_needed && word.shape != Shape::number) {
        start = at;
      } else if (is_other_case || (start < end && !word.is_link()) ||
                 (word.shape >= Shape::number && !word.is_link())) {
        break;
      }
      const bool is_qualifier =
          at + 1 == end && at > earliest && is_ending(at - 1);  // "Street, East"
      if (corpus_.separator(at).pause > Pause::space && !is_qualifier && !is_ending(at)) break;
    }
    // The word after a comma is part of an entry, as an abbreviated name is.
    if (start < end && corpus_.pause(start) == Pause::comma &&
        !(start + 1 < end && is_ending(start + 1))) {
      do ++start;
      while (start < end && !corpus_.word(start).is_capitalised());
    }
    return start;
  }

  const Corpus& corpus_;
  std::vector<Index> ends_;
  std::vector<std::uint32_t>
      endings_;  // by word: how many different titles of several words it ends
};

}  // namespace

std::vector<Candidate> find_titles(const Corpus& corpus) {
  const TitleFinder finder(corpus);
  std::vector<Candidate> titles = finder.find();
  finder.shorten(titles);
  return titles;
}

}  // namespace listreader::outline
