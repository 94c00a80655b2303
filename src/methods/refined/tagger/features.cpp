#include "methods/refined/tagger/features.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace listreader::tagger {
namespace {

constexpr int kFirmReach = 6;
constexpr int kCueReach = 8;  // tokens
constexpr std::uint32_t kLeastCueCount = 5;
constexpr float kIndentStep = 0.6F;  // ems
constexpr float kDeepestIndent = 6;

/// Each kind of feature is known by its group and its place in the order of the calls.
class FeatureWriter {
 public:
  explicit FeatureWriter(FeatureList<Key>& list, Key kind = 0) : list_(list), kind_(kind) {}

  template <typename... Values>
  void add(Values... values) {
    add_if(true, values...);
  }
  template <typename... Values>
  void add_if(bool present, Values... values) {
    write(present, next_key(values...) & ~kNamesWord);
  }
  /// A word that occurs once has nothing to pass on.
  template <typename... Values>
  void add_word(const Word& word, Values... values) {
    write(word.count > 1, next_key(word.folded, values...) | kNamesWord);
  }
  void end(Group group) {
    list_.ends[group + 1] = static_cast<std::uint8_t>(count_);
    kind_ = (group + 1) * kMostFeatures;
  }

 private:
  /// The sum of the values, each times a factor of its own, which the compiler works out.
  template <typename... Values>
  Key next_key(Values... values) {
    Key key = mix(++kind_, 0, 0);
    Key place = 0;
    ((key += static_cast<Key>(values) * (mix(kind_, ++place, 0) | 1U)), ...);
    return std::rotl(key, 32);  // a table goes by the low bits, and the high ones are better mixed
  }

  void write(bool present, Key key) {
    list_.features.at(count_) = key;
    count_ += present ? 1 : 0;
  }

  FeatureList<Key>& list_;
  Key kind_;
  std::size_t count_ = 0;
};

/// A token and its neighbours. Past either end of the corpus, the last token repeats.
class Window {
 public:
  Window(const Corpus& corpus, Index at) : corpus_(corpus), at_(at) {}

  const Word& word(int offset) const { return corpus_.word(index(offset)); }
  const Separator& separator(int offset) const { return corpus_.separator(index(offset)); }
  Pause pause(int offset) const { return corpus_.pause(index(offset)); }
  const Line& line(int offset) const { return corpus_.line(index(offset)); }
  const Phrase& phrase(int offset) const { return corpus_.phrase(index(offset)); }

  /// The offsets of the first token of the phrase, and of the next line.
  int phrase_begin() const { return static_cast<int>(phrase(0).tokens.begin - at_); }
  int line_end() const { return static_cast<int>(line(0).tokens.end - at_); }
  int phrase_end() const { return static_cast<int>(phrase(0).tokens.end - at_); }
  std::uint8_t succession() const { return corpus_.successions[at_]; }

  /// Whether a word such as "&" or "Co." comes soon, with at most one comma before it.
  bool leads_to_firm() const {
    int commas = 0;
    for (int ahead = 0; ahead < kFirmReach; ++ahead) {
      if (ahead > 0 && pause(ahead) >= Pause::bracket &&
          (pause(ahead) != Pause::comma || ++commas > 1))
        break;
      if (word(ahead).marks_firm || word(ahead).word_class == WordClass::conjunction) return true;
      if (word(ahead).is_lower_case() || word(ahead).shape == Shape::number) break;
    }
    return false;
  }

  Sense sense(int offset) const { return corpus_.senses[index(offset)]; }
  bool starts_line() const { return corpus_.starts_line(at_); }

  /// The nearest common lower-case word before the token, such as "born" or "of".
  Key cue() const {
    for (int back = -1; back >= -kCueReach; --back) {
      const Word& each = word(back);
      if (each.is_cue()) return each.kind;
      if (each.is_lower_case() && each.count >= kLeastCueCount) return each.folded;
      if (separator(back).line_breaks > 0 && line(back - 1).has_room) break;
    }
    return 0;
  }

 private:
  Index index(int offset) const {
    if (offset < 0) return at_ - std::min(at_, static_cast<Index>(-offset));
    return std::min(at_ + offset, static_cast<Index>(corpus_.tokens.size() - 1));
  }

  const Corpus& corpus_;
  Index at_;
};

int indent_change(const Line& from, const Line& to) {
  const float change = to.indent - from.indent;
  return change > kIndentStep ? 1 : change < -kIndentStep ? -1 : 0;
}

void add_word_content(const Word& word, FeatureWriter& out) {
  const bool is_long = word.shape <= Shape::upper && word.length > 3;
  out.add();
  out.add_word(word);
  out.add(word.kind);
  out.add_if(is_long, word.prefix, word.shape);
  out.add_if(is_long && word.length > 5, word.stem);
  out.add_if(is_long, word.suffix);
  out.add_if(is_long && word.length > 4, word.ending);
  out.add(word.form, word.usual_left);
  out.add_if(word.count > 2, word.usual_previous);
  out.add_if(word.count > 2, word.usual_next);
  out.add(word.form, std::bit_width(std::min(word.count / 2, 16U)));
  out.add_if(word.listing != 0, word.listing);
  out.add(word.form, word.usual_place);
  out.add_if(word.headword > 0 && word.shape != Shape::number, word.headword);
  out.add_if(word.marks_firm || word.names_institution);
  for (const Group group : {kContent, kSetting, kContour, kCue}) out.end(group);
}

void add_content(const Window& near, FeatureWriter& out) {
  const Word& word = near.word(0);
  out.add(near.word(-1).form, near.pause(0), word.kind, near.pause(1), near.word(1).form);
  out.add_if(near.leads_to_firm(), word.form);
  out.add(near.phrase(0).pattern, near.phrase_begin() == 0, near.phrase_end() == 1);
  out.add_if(near.sense(0) != Sense::none, near.sense(0));
  out.end(kContent);
}

void add_setting(const Window& near, Key zone, Key cue, FeatureWriter& out) {
  const int head = near.phrase_begin();
  const Index line_length = near.line(0).tokens.size();
  out.add(zone);
  out.add(cue);
  out.add(near.phrase(0).bracketed);
  out.add_word(near.word(head));
  out.add(near.phrase(head - 1).pattern, near.pause(head));
  out.add_if(line_length <= 3, line_length, near.word(0).form,
             near.separator(near.line_end()).line_breaks);
  out.end(kSetting);
}

/// What is learned at the ends of entries must not break a line that plainly goes on.
bool runs_on(const Separator& separator) {
  return separator.line_breaks == 1 &&
         (separator.pause == Pause::comma || separator.pause == Pause::hyphen);
}

void add_layout(const Window& near, FeatureWriter& out) {
  const Line& line = near.line(0);
  const Line& above = near.line(-1);
  const Separator& separator = near.separator(0);
  out.add(static_cast<int>(std::clamp(line.indent + 0.5F, 0.0F, kDeepestIndent)));
  out.add(runs_on(separator), indent_change(above, line),
          indent_change(line, near.line(near.line_end())));
  out.add(runs_on(separator), above.has_room, above.is_short);
  out.add(runs_on(separator), near.succession());
  out.add(separator.closing, near.word(-1).form);
  out.add(separator.opening, near.word(0).form);
  out.add(near.word(0).form, near.pause(1), near.word(1).form);
}

void add_contour(const Window& near, FeatureWriter& out) {
  const Word& word = near.word(0);
  const Word& last = near.word(-1);
  const Pause pause = near.pause(0);
  const bool starts_phrase = near.phrase_begin() == 0;
  out.add();
  out.add(near.separator(0).marks);
  out.add_if(!near.starts_line() || !near.line(0).starts_page, near.separator(0).line_breaks,
             runs_on(near.separator(0)));
  out.add(pause, near.phrase(0).bracketed && near.phrase(-1).bracketed);
  out.add(word.kind);
  out.add(last.kind);
  out.add(pause, word.form);
  out.add(word.kind, near.pause(1), near.word(1).kind);
  out.add(near.word(-2).kind, near.pause(-1), last.kind);
  out.add(last.form, pause, word.kind, near.word(1).form);
  out.add_if(starts_phrase, near.phrase(-1).pattern);
  out.add_word(word);
  out.add(last.form, last.usual_right);
  out.add(starts_phrase, word.opening);
  out.add(starts_phrase, last.closing);
  out.add_if(near.line(0).is_unbroken, near.succession(), word.form);
  if (near.starts_line()) add_layout(near, out);
  out.end(kContour);
}

void add_cues(const Window& near, Key cue, FeatureWriter& out) {
  const Word& last = near.word(-1);
  out.add_word(last);
  out.add_word(last, near.pause(0), near.word(0).form);
  out.add_word(near.word(-2));
  out.add_word(near.word(0), near.pause(0));
  out.add(cue, near.word(0).kind);
  out.add_if(last.is_cue(), last.kind);
  out.add_if(near.sense(-1) != near.sense(0), near.sense(-1), near.sense(0));
  out.end(kCue);
}

}  // namespace

FeatureReader::FeatureReader(const Corpus& corpus, const TrainingSet& training)
    : corpus_(corpus), zones_(corpus.lines.size()) {
  for (std::size_t zone = 0; zone < training.zones.size(); ++zone) {
    const Run tokens = training.zones[zone].tokens;
    if (tokens.empty()) continue;
    std::fill(zones_.begin() + corpus.line_of[tokens.begin],
              zones_.begin() + corpus.line_of[tokens.end - 1] + 1, zone + 1);
  }
}

[[gnu::flatten]] FeatureList<Key> FeatureReader::of_word(const Word& word) {
  FeatureList<Key> list;
  FeatureWriter out(list, kGroups * kMostFeatures);
  add_word_content(word, out);
  return list;
}

[[gnu::flatten]] FeatureList<Key> FeatureReader::around(Index token) const {
  corpus_.expect_word(token);
  const Window near(corpus_, token);
  const Key cue = near.cue();
  FeatureList<Key> list;
  FeatureWriter out(list);
  add_content(near, out);
  add_setting(near, zones_[corpus_.line_of[token]], cue, out);
  add_contour(near, out);
  add_cues(near, cue, out);
  return list;
}

FeatureList<Key> FeatureReader::at(Index token) const {
  FeatureList<Key> all = of_word(corpus_.word(token));
  const FeatureList<Key> rest = around(token);
  const std::size_t own = all.ends[kContent + 1];
  if (own + rest.ends[kGroups] > kMostFeatures) throw std::logic_error("raise kMostFeatures");
  std::ranges::copy(rest.of(kContent, kGroups), all.features.begin() + own);
  for (std::size_t group = 1; group <= kGroups; ++group) all.ends[group] = own + rest.ends[group];
  return all;
}

}  // namespace listreader::tagger
