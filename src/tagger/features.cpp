#include "tagger/features.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace listreader::tagger {
namespace {

constexpr Index kCueReach = 8;
constexpr std::uint32_t kCueCount = 5;
constexpr float kIndentStep = 0.6F;  // ems

constexpr float kFieldPrior = 1.0F;

constexpr float kMidLine = -3.0F;
constexpr float kOutside = -0.5F;
constexpr float kProseMargin = 0.1F;
constexpr float kProseSlope = 40.0F;

constexpr int kDrop = -1;
constexpr int kDropB = -1;
constexpr int kDropC = -1;
constexpr float kGapPrior = -0.7F;
constexpr float kLinkGap = 1.5F;
constexpr float kHabitEdge = 0.3F;
constexpr float kRoomEdge = 0.5F;
bool dropped(int at) { return at == kDrop || (at >= kDropB && at <= kDropC); }

/// Fills one group of features. Each is known by its place.
class GroupWriter {
 public:
  GroupWriter(Features& features, Group group) : features_(features), at_(kGroupStarts[group]) {}

  template <typename... Values>
  void add(Values... values) {
    add_if(true, values...);
  }
  template <typename... Values>
  void add_if(bool present, Values... values) {
    if (present && !dropped(at_))
      features_[at_] = mix(at_, 0, static_cast<Key>(values)...) & ~kNamesWord;
    ++at_;
  }
  template <typename... Values>
  void add_word(const Word& word, Values... values) {
    add_if(word.count > 1, word.folded, values...);
    if (features_[at_ - 1] != 0) features_[at_ - 1] |= kNamesWord;
  }

 private:
  Features& features_;
  std::size_t at_;
};

/// A token and its neighbours. Past either end of the corpus, the last token repeats.
class Window {
 public:
  Window(const Corpus& corpus, Index at) : corpus_(corpus), at_(at) {}

  Index index(int offset) const {
    const auto last = static_cast<std::int64_t>(corpus_.tokens.size()) - 1;
    return static_cast<Index>(std::clamp<std::int64_t>(std::int64_t{at_} + offset, 0, last));
  }
  const Word& word(int offset) const { return corpus_.word(index(offset)); }
  const Separator& separator(int offset) const { return corpus_.separator(index(offset)); }
  Pause pause(int offset) const { return corpus_.pause(index(offset)); }
  const Line& line(int offset) const { return corpus_.line(index(offset)); }
  const Phrase& phrase(int offset) const { return corpus_.phrase(index(offset)); }
  /// The offsets of the first token of the phrase, and of the next phrase.
  int phrase_begin() const { return static_cast<int>(phrase(0).tokens.begin - at_); }
  int phrase_end() const { return static_cast<int>(phrase(0).tokens.end - at_); }
  int line_end() const { return static_cast<int>(line(0).tokens.end - at_); }
  bool starts_line() const { return corpus_.starts_line(at_); }

  /// The nearest common lower-case word before the token, such as "born" or "of".
  Key cue() const {
    for (int back = 1; back <= static_cast<int>(kCueReach); ++back) {
      const Word& each = word(-back);

      if (each.word_class >= WordClass::birth) return each.kind;
      if (each.is_lower_case() && each.count >= kCueCount) return each.folded;
      if (separator(-back).line_breaks > 0 && line(-back - 1).has_room) break;
    }
    return 0;
  }

 private:
  const Corpus& corpus_;
  Index at_;
};

int size_class(std::uint32_t size) { return static_cast<int>(std::bit_width(std::min(size, 16U))); }

int indent_change(const Line& from, const Line& to) {
  const float change = to.indent - from.indent;
  return change > kIndentStep ? 1 : change < -kIndentStep ? -1 : 0;
}

void add_content(const Window& near, GroupWriter out) {
  const Word& word = near.word(0);
  const bool is_long = word.shape <= Shape::upper && word.length > 3;
  out.add();
  out.add_word(word);
  out.add(word.form);
  out.add(word.kind);
  out.add_if(is_long, word.prefix, word.shape);
  out.add_if(is_long && word.length > 5, word.stem);
  out.add_if(is_long, word.suffix);
  out.add_if(is_long && word.length > 4, word.ending);
  out.add(word.form, word.usual_left);
  out.add(word.form, word.usual_right);
  out.add_if(word.count > 2, word.usual_previous);
  out.add_if(word.count > 2, word.usual_next);
  out.add(word.form, size_class(word.length), word.is_abbreviation());
  out.add(near.phrase(0).pattern);
  out.add(word.form, size_class(word.count / 2));
  out.add_if(word.lexicon != 0, word.lexicon);
  out.add(word.form, word.usual_place);
  out.add(word.form, word.usual_sequel);
  out.add(near.word(-1).form, near.pause(0), word.kind, near.pause(1), near.word(1).form);
}

void add_setting(const Window& near, Key part, Key cue, GroupWriter out) {
  const Word& head = near.word(near.phrase_begin());
  out.add(part);
  out.add(cue);
  out.add(near.phrase(0).bracketed);
  out.add_word(head);
  out.add(near.word(near.phrase_end() - 1).kind, near.pause(near.phrase_end()));
  out.add(near.phrase(near.phrase_end()).pattern);
  out.add(near.phrase(near.phrase_begin() - 1).pattern, near.pause(near.phrase_begin()));
  out.add_if(near.line(0).tokens.size() <= 3, near.line(0).tokens.size(), near.word(0).form,
             near.separator(near.line_end()).line_breaks);
  out.add(near.phrase(0).place);
  out.add(near.phrase(0).left);
}

void add_layout(const Window& near, GroupWriter& out) {
  const bool starts = near.starts_line();
  const Line& line = near.line(0);
  const Line& above = near.line(-1);
  const Separator& separator = near.separator(0);
  out.add(separator.line_breaks);
  out.add_if(starts, std::min(std::lround(line.indent), 6L));
  out.add_if(starts, indent_change(above, line), indent_change(line, near.line(near.line_end())));
  out.add_if(starts, above.has_room, above.is_short);
  out.add_if(starts, line.succession);
  out.add_if(starts, separator.closing, near.word(-1).form);
  out.add_if(starts, separator.opening, near.word(0).form);
  out.add_if(starts, near.word(0).form, near.pause(1), near.word(1).form);
}

void add_contour(const Window& near, GroupWriter out) {
  const Word& word = near.word(0);
  const Word& last = near.word(-1);
  const Pause pause = near.pause(0);
  const bool starts_phrase = near.phrase_begin() == 0;
  out.add();
  out.add(near.separator(0).marks);
  out.add(pause, near.phrase(0).bracketed && near.phrase(-1).bracketed);
  out.add(word.kind);
  out.add(last.kind);
  out.add(pause, word.form);
  out.add(pause, last.form);
  out.add(last.kind, pause, word.kind);
  out.add(word.kind, near.pause(1), near.word(1).kind);
  out.add(near.word(-2).kind, near.pause(-1), last.kind);
  out.add_if(starts_phrase, near.phrase(0).pattern, near.pause(near.phrase_end()));
  out.add_if(starts_phrase, near.phrase(-1).pattern);
  out.add_if(starts_phrase, near.phrase(near.phrase_end()).pattern);
  out.add_word(word);
  out.add(word.form, word.usual_left);
  out.add(last.form, last.usual_right);
  add_layout(near, out);
  out.add(starts_phrase, word.opening);
  out.add(starts_phrase, last.closing);
  out.add(last.form, pause, word.kind, near.word(1).form);
}

void add_cues(const Window& near, Key cue, GroupWriter out) {
  const Word& last = near.word(-1);
  out.add_word(last);
  out.add_word(last, near.pause(0), near.word(0).form);
  out.add_word(near.word(-2));
  out.add_word(near.word(1));
  out.add(cue, near.word(0).kind);
  out.add_word(near.word(0), near.pause(0));
  out.add_if(last.word_class >= WordClass::birth, last.kind);
}

float field_edge_prior(const Window& near) {
  constexpr std::array kByPause{-2.0F, -1.5F, -0.3F, 0.3F, 0.0F, 0.5F, 0.8F};
  const bool enclosed = near.phrase(0).bracketed && near.phrase(-1).bracketed;
  float score = kByPause[static_cast<std::size_t>(near.pause(0))] + (enclosed ? -0.5F : 0);
  if (near.pause(0) == Pause::space) {
    score += kHabitEdge *
             static_cast<float>(std::max(near.word(0).opening + near.word(-1).closing - 4, -1));
  }
  return score + (near.starts_line() && near.line(-1).is_short ? kRoomEdge : 0);
}

float gap_prior(const Window& near) {
  const Word& word = near.word(0);
  if (word.is_link())
    return near.phrase_begin() == 0 || near.word(-1).shape == Shape::number ? kLinkGap : 0;
  return word.is_lower_case() || word.shape == Shape::dash ? 0 : kGapPrior;
}

}  // namespace

FeatureReader::FeatureReader(const Corpus& corpus, const Lessons& lessons)
    : corpus_(corpus), zones_(corpus.lines.size()), prose_limit_{kUsualProse, kUsualProse} {
  for (std::size_t zone = 0; zone < lessons.zones.size(); ++zone) {
    const Run tokens = lessons.zones[zone].tokens;
    for (Index at = tokens.begin; at < tokens.end; at = corpus.line(at).tokens.end) {
      zones_[corpus.tokens[at].line] = zone + 1;
    }
  }
  for (const TaggedRecord& record : lessons.records) {
    for (const TaggedField& field : record.fields) {
      const Prose prose = corpus.line(field.tokens.begin).prose;
      prose_limit_ = {std::max(prose_limit_.near, prose.near + kProseMargin),
                      std::max(prose_limit_.far, prose.far + kProseMargin)};
    }
  }
}

Features FeatureReader::features(Index at) const {
  const Window near(corpus_, at);
  const Key cue = near.cue();
  Features features{};
  add_content(near, {features, kContent});
  add_setting(near, zones_[corpus_.tokens[at].line], cue, {features, kSetting});
  add_contour(near, {features, kContour});
  add_cues(near, cue, {features, kCue});
  return features;
}

Prior FeatureReader::prior(Index at) const {
  const Window near(corpus_, at);
  const Prose here = near.line(0).prose;
  const float prose = std::max({here.near - prose_limit_.near, here.far - prose_limit_.far, 0.0F});
  return {kFieldPrior * field_edge_prior(near),
          near.starts_line() ? near.line(0).start_score : kMidLine, gap_prior(near),
          kOutside + kProseSlope * prose, Novelty::rows_at(corpus_, at)};
}

}  // namespace listreader::tagger
