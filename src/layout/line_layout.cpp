// Each measure looks at a bounded stretch round a line, so all are linear in the text.
#include "layout/line_layout.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace listreader::layout {
namespace {

constexpr std::size_t kLinesPerMeasure = 40;
constexpr std::size_t kSuccessionReach = 8;  // lines

// The parts of a line's start score.
constexpr float kAfterPeriod = 0.3F;
constexpr float kAfterRoom = 0.2F;
constexpr float kAfterBlank = 0.5F;
constexpr float kRunsOn = -1.5F;
constexpr float kLowerStart = -1.4F;
constexpr float kPerSuccession = 0.3F;

constexpr Index kProseReach = 60;  // tokens
constexpr Index kFarProseReach = 400;
constexpr std::size_t kPlainList = 4;  // lines
constexpr float kListAllowance = 0.1F;

/// Compares each line with the width that the fuller lines near it have.
void measure_room(Corpus& corpus) {
  std::vector<Line>& lines = corpus.lines;
  std::vector<int> widths;
  for (std::size_t first = 0; first < lines.size(); first += kLinesPerMeasure) {
    const std::size_t end = std::min(first + kLinesPerMeasure, lines.size());
    widths.clear();
    for (std::size_t at = end - std::min(end, kLinesPerMeasure); at < end; ++at) {
      widths.push_back(lines[at].width);
    }
    const auto fuller = widths.begin() + static_cast<std::ptrdiff_t>(widths.size() * 85 / 100);
    std::ranges::nth_element(widths, fuller);
    for (std::size_t at = first; at < end; ++at) {
      const int next = at + 1 < lines.size() ? corpus.word(lines[at].tokens.end).length : 0;
      lines[at].has_room = lines[at].width + next + 2 < *fuller;
      lines[at].is_short = lines[at].has_room && 10 * lines[at].width < 7 * *fuller;
    }
  }
}

/// From 0 to 3: how closely one word follows another in a sorted or numbered list.
std::uint8_t closeness(const Word& earlier, const Word& later) {
  if (earlier.shape == Shape::number && later.shape == Shape::number) {
    return later.order == earlier.order + 1 ? 3 : later.order - earlier.order <= 3 ? 1 : 0;
  }
  const auto is_name = [](const Word& word) {
    return word.shape == Shape::capitalized || word.shape == Shape::upper;
  };
  if (!is_name(earlier) || !is_name(later)) return 0;
  return static_cast<std::uint8_t>(std::min(std::countl_zero(earlier.order ^ later.order) / 8, 2));
}

void find_successions(Corpus& corpus) {
  std::vector<Index> openings;
  for (const Line& line : corpus.lines) {
    openings.push_back(line.tokens.begin);
    for (Index at = line.tokens.begin + 1; line.is_unbroken && at < line.tokens.end; ++at) {
      if (may_open_entry(corpus, at)) openings.push_back(at);
    }
  }
  std::vector<std::array<std::uint8_t, 2>> best(openings.size());  // with earlier and later ones
  for (std::size_t at = 0; at < openings.size(); ++at) {
    if (at + kSuccessionReach < openings.size())
      __builtin_prefetch(&corpus.word(openings[at + kSuccessionReach]));
    const Word& word = corpus.word(openings[at]);
    for (std::size_t earlier = at - std::min(at, kSuccessionReach); earlier < at; ++earlier) {
      const std::uint8_t close = closeness(corpus.word(openings[earlier]), word);
      best[at][0] = std::max(best[at][0], close);
      best[earlier][1] = std::max(best[earlier][1], close);
    }
  }
  corpus.successions.resize(corpus.tokens.size());
  for (std::size_t at = 0; at < openings.size(); ++at) {
    corpus.successions[openings[at]] =
        static_cast<std::uint8_t>(std::min(best[at][0] + best[at][1], 3));
  }
}

void score_starts(Corpus& corpus) {
  for (std::size_t at = 0; at < corpus.lines.size(); ++at) {
    Line& line = corpus.lines[at];
    const Separator& separator = corpus.separator(line.tokens.begin);
    const bool runs_on =
        separator.pause == Pause::comma || separator.pause == Pause::hyphen ||
        (at > 0 && separator.marks == 0 && corpus.word(line.tokens.begin - 1).is_link());
    line.start_score =
        (separator.starts_with_period ? kAfterPeriod : 0) +
        (at > 0 && corpus.lines[at - 1].has_room ? kAfterRoom : 0) +
        (separator.line_breaks > 1 || line.starts_page ? kAfterBlank : 0) +
        (runs_on ? kRunsOn : 0) +
        (corpus.word(line.tokens.begin).is_lower_case() ? kLowerStart : 0) +
        kPerSuccession * (static_cast<float>(corpus.successions[line.tokens.begin]) - 1);
  }
}

}  // namespace

bool may_open_entry(const Corpus& corpus, Index at) {
  if (corpus.starts_line(at)) return true;
  if (!corpus.line(at).is_unbroken || at + 2 >= corpus.tokens.size() ||
      corpus.pause(at) == Pause::comma)
    return false;
  const Index name = corpus.word(at).shape == Shape::number ? at + 1 : at;
  return corpus.word(name).shape == Shape::capitalized &&
         (corpus.pause(name + 1) == Pause::comma ||
          corpus.word(name + 1).word_class == WordClass::conjunction);
}

void measure_layout(Corpus& corpus) {
  measure_room(corpus);
  find_successions(corpus);
  score_starts(corpus);
}

void measure_prose(Corpus& corpus) {
  const auto size = static_cast<Index>(corpus.tokens.size());
  // Before each token, the lower-case words, and the words of any case that follow no pause.
  std::vector<Index> plain(size + 1);
  std::vector<Index> running(size + 1);
  for (Index at = 0; at < size; ++at) {
    corpus.expect_word(at);
    const Word& word = corpus.word(at);
    const bool is_plain = word.is_lower_case() && !word.is_abbreviation();
    const bool runs = word.shape < Shape::number && corpus.phrase(at).tokens.begin < at;
    plain[at + 1] = plain[at] + (is_plain ? 1 : 0);
    running[at + 1] = running[at] + (is_plain || runs ? 1 : 0);
  }
  const auto share = [](const std::vector<Index>& counts, Index begin, Index end) {
    return static_cast<float>(counts[end] - counts[begin]) / static_cast<float>(end - begin);
  };
  const std::vector<Line>& lines = corpus.lines;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const Run tokens = lines[at].tokens;
    // A few lines together that are plainly a list are one, whatever is round them.
    const Index above = lines[at - std::min(at, kPlainList - 1)].tokens.begin;
    const Index below = lines[std::min(at + kPlainList, lines.size()) - 1].tokens.end;
    const float most =
        std::min(share(running, above, tokens.end), share(running, tokens.begin, below)) +
        kListAllowance;
    const auto within = [&](Index reach) {
      return std::min(share(plain, tokens.begin - std::min(tokens.begin, reach),
                            std::min(tokens.end + reach, size)),
                      most);
    };
    corpus.lines[at].prose = {within(kProseReach), within(kFarProseReach)};
  }
}

}  // namespace listreader::layout
