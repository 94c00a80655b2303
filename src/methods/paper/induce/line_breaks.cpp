// Tells the line breaks that end records from those that only wrap them, without labels.
//
// A wrap falls where a space would, so it comes between the same symbols as spaces do; an end
// comes between symbols that seldom have a space. A few rounds of expectation-maximisation join
// that with the layout: the room left on the line, blank lines and indents. Linear in the text.
#include "methods/paper/induce/line_breaks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace listreader::induce {
namespace {

using text::Word;

constexpr int kEstimationRounds = 4;
/// The longest of this many lines to either side gives the width of the column.
constexpr std::size_t kWidthWindow = 6;
/// No printed column is narrower, in characters: such lines are short because their entries are.
constexpr double kMinWidth = 24;
/// How many gaps' worth of trust a context puts in the narrower one that it backs off to.
constexpr double kBackOffWeight = 2;
constexpr double kShortShare = 0.65;
constexpr double kFullShare = 0.9;

using Surroundings = std::array<text::Symbol, 4>;

struct SurroundingsHash {
  std::size_t operator()(const Surroundings& symbols) const noexcept {
    std::size_t hash = 0;
    for (const text::Symbol symbol : symbols) hash = hash * 1021 + symbol;
    return hash;
  }
};

/// The gaps, of any white space, that have the same symbols round them.
struct GapContext {
  double gaps = 0;
  double ends = 0;
};

struct LineEnd {
  std::size_t word = 0;
  GapContext* narrow = nullptr;  // a word to either side
  GapContext* wide = nullptr;    // two words
  int fullness = 0;              // 0 short, 1 neither, 2 the next word would not have fitted
  int indent_change = 0;         // 0 the next line starts further left, 1 level, 2 further right
  bool blank_follows = false;
  double chance = 0;

  static constexpr int kLayouts = 18;
  int layout() const { return fullness * 6 + indent_change * 2 + (blank_follows ? 1 : 0); }
};

/// In characters, from the scan's geometry if there is any.
double indent_after(const text::Document& document, const Word& line_break) {
  const std::u32string_view white = document.characters(line_break.range);
  const auto spaces = static_cast<int>(white.size() - (white.find_last_of(U"\n\f") + 1));
  const text::Position start = document.position(line_break.range.end);
  const auto indents = document.indents(start.page);
  const auto indent =
      std::ranges::lower_bound(indents, start.offset - spaces, {}, &text::Indent::line_start);
  const bool measured = indent != indents.end() && indent->line_start <= start.offset;
  return measured ? 2 * indent->ems : spaces;
}

/// The length of the line that ends at an offset.
text::Offset line_length(std::u32string_view characters, text::Offset end) {
  return end - (characters.substr(0, end).find_last_of(U"\n\f") + 1);
}

void measure_layout(const text::Document& document, const std::vector<Word>& words,
                    std::vector<LineEnd>& lines) {
  std::vector<text::Offset> lengths;
  lengths.reserve(lines.size());
  for (const LineEnd& line : lines) {
    lengths.push_back(line_length(document.characters(), words[line.word].range.begin));
  }
  double indent = indent_after(document, words.front());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    LineEnd& line = lines[i];
    const double width =
        *std::max_element(lengths.begin() + (i - std::min(i, kWidthWindow)),
                          lengths.begin() + std::min(i + kWidthWindow + 1, lines.size()));
    const double needed = lengths[i] + 1 + words[line.word + 1].range.size();
    const double share = width < kMinWidth ? 0 : needed / width;
    line.fullness = (share > kShortShare ? 1 : 0) + (share > kFullShare ? 1 : 0);
    const double next_indent = indent_after(document, words[line.word]);
    line.indent_change = (next_indent > indent - 1 ? 1 : 0) + (next_indent >= indent + 1 ? 1 : 0);
    indent = next_indent;
    line.blank_follows = std::ranges::count(document.characters(words[line.word].range), U'\n') > 1;
  }
}

double first_guess(const LineEnd& line, const text::Document& document,
                   const std::vector<Word>& words) {
  const char32_t last = document.characters()[words[line.word].range.begin - 1];
  if (last == U',' || last == U';') return 0.05;
  if (words[line.word + 1].kind == text::WordKind::lower_case) return 0.05;
  if (line.fullness == 0 || line.blank_follows) return 0.95;
  if (line.indent_change == 2) return 0.1;
  return line.wide->ends / line.wide->gaps;
}

void reestimate(std::vector<LineEnd>& lines, double spaces) {
  std::array<double, LineEnd::kLayouts> ends_with_layout{};
  std::array<double, LineEnd::kLayouts> wraps_with_layout{};
  double ends = 1;
  double wraps = 1;
  for (const LineEnd& line : lines) line.narrow->ends = line.wide->ends = 0;
  for (const LineEnd& line : lines) {
    line.narrow->ends += line.chance;
    line.wide->ends += line.chance;
    ends_with_layout[line.layout()] += line.chance;
    wraps_with_layout[line.layout()] += 1 - line.chance;
    ends += line.chance;
    wraps += 1 - line.chance;
  }
  for (LineEnd& line : lines) {
    const auto share_of_ends = [&](const GapContext& context, double backed_off) {
      return (context.ends + kBackOffWeight * backed_off) / (context.gaps + kBackOffWeight);
    };
    const double prior =
        share_of_ends(*line.wide, share_of_ends(*line.narrow, ends / (ends + wraps + spaces)));
    const double as_end = prior * ends_with_layout[line.layout()] / ends;
    const double as_wrap = (1 - prior) * wraps_with_layout[line.layout()] / (wraps + spaces);
    line.chance = std::clamp(as_end / (as_end + as_wrap), 0.001, 0.999);
  }
}

}  // namespace

std::vector<float> chances_of_ending(const text::Document& document,
                                     const std::vector<Word>& words) {
  std::unordered_map<Surroundings, GapContext, SurroundingsHash> contexts;
  std::vector<LineEnd> lines;
  double spaces = 0;
  for (std::size_t at = 2; at + 2 < words.size(); ++at) {
    if (!words[at].is_white()) continue;
    const text::Symbol before = words[at - 1].shape;
    const text::Symbol after = words[at + 1].shape;
    GapContext& narrow = contexts[{before, after, text::kNoSymbol, text::kNoSymbol}];
    GapContext& wide = contexts[{before, after, words[at - 2].shape, words[at + 2].shape}];
    ++narrow.gaps;
    ++wide.gaps;
    if (words[at].is_break()) {
      ++wide.ends;
      lines.push_back({at, &narrow, &wide});
    } else {
      ++spaces;
    }
  }
  std::vector<float> chances(words.size());
  if (!lines.empty()) measure_layout(document, words, lines);
  for (LineEnd& line : lines) line.chance = first_guess(line, document, words);
  for (int round = 0; round < kEstimationRounds; ++round) reestimate(lines, spaces);
  for (const LineEnd& line : lines) chances[line.word] = static_cast<float>(line.chance);
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at].kind == text::WordKind::page_break) chances[at] = 1;
  }
  return chances;
}

}  // namespace listreader::induce
