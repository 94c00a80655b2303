// An answer settles one line, and teaches the style in which it is set. So a candidate is worth
// the list text that its style would govern, the less the more answers that style has, and the text
// that it would govern itself, as far as it is in doubt. No tagging is needed, so the whole book
// counts. Linear in its lines.
#include "methods/refined/active/heading_questions.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "layout/line_layout.hpp"
#include "layout/sample.hpp"

namespace listreader::active {
namespace {

using layout::Corpus;
using layout::Index;
using layout::Run;
using outline::Heading;

constexpr Index kFewestGoverned = 30;  // tokens; lines that stand closer are a list of their own
constexpr Index kMostGoverned = 3000;  // that count towards a style

constexpr std::size_t kMostTried = 40;
constexpr float kRefusal = 0.4F;  // other questions get them too
constexpr Index kContext = 30;
constexpr float kLikelyField = 0.6F;

struct Style {
  float governed = 0;
  float members = 0;
  float answers = 0;
  float refusals = 0;
};

/// Before each line, the tokens in lines that seem to be part of a list.
std::vector<Index> count_list_tokens(const Corpus& corpus) {
  std::vector<Index> counts{0};
  for (const layout::Line& line : corpus.lines) {
    const bool counts_as_list = corpus.sources[0].contains(line.tokens) && !line.is_prose();
    counts.push_back(counts.back() + (counts_as_list ? line.tokens.size() : 0));
  }
  return counts;
}

/// For each candidate, the list text from there to the next of its style, or the section's end.
std::vector<Index> count_governed(const Learned& learned, std::span<const Heading> headings,
                                  std::span<const Index> before_line) {
  const Corpus& corpus = learned.book.corpus;
  const auto before = [&](Index token) {
    if (token >= corpus.sources[0].end) return before_line.back();
    const std::uint32_t line = corpus.line_of[token];
    return std::min(before_line[line] + token - corpus.lines[line].tokens.begin,
                    before_line[line + 1]);
  };
  std::vector<Index> governed(headings.size());
  std::map<text::Key, Index> next;
  const std::vector<tagger::Zone>& zones = learned.training.zones;
  for (std::size_t at = headings.size(); at-- > 0;) {
    const Run tokens = headings[at].tokens.whole;
    const auto zone = std::ranges::upper_bound(
        zones, tokens.begin, {}, [](const tagger::Zone& each) { return each.tokens.end; });
    if (zone == zones.end()) continue;
    Index& end = next.try_emplace(headings[at].style, zone->tokens.end).first->second;
    governed[at] = before(std::max(end, tokens.end)) - before(tokens.end);
    end = tokens.begin;
  }
  return governed;
}

/// Entries have commas and numbers, and headings seldom do. Where the line breaks are lost, most
/// full stops are those of abbreviations, but one that an entry follows may end a heading.
float plainness(const Corpus& corpus, Run tokens) {
  float plain = 1;
  for (Index at = tokens.begin; at < tokens.end; ++at) {
    if (corpus.word(at).shape == layout::Shape::number) plain *= 0.3F;
    if (at > tokens.begin && corpus.pause(at) >= layout::Pause::comma) plain *= 0.1F;
  }
  if (!corpus.line(tokens.begin).is_unbroken) return plain;
  const layout::Word& last = corpus.word(tokens.end - 1);
  if (last.is_title() || last.is_lower_case() || (last.is_abbreviation() && last.length <= 5))
    plain *= 0.1F;
  if (tokens.end < corpus.tokens.size() && !layout::may_open_entry(corpus, tokens.end))
    plain *= 0.2F;
  return plain;
}

/// Whether the tagger is fairly sure that the tokens are an entry, or part of one.
bool is_in_entry(const Learned& learned, Run tokens) {
  const Run around{tokens.begin - std::min(tokens.begin, kContext),
                   std::min(tokens.end + kContext, learned.book.corpus.sources[0].end)};
  const std::vector<tagger::Decoding> decodings =
      learned.tagger.read({&around, 1}, tagger::Detail::records);
  return std::ranges::any_of(decodings[0].records, [&](const tagger::TaggedRecord& record) {
    const auto next = std::ranges::find_if(record.fields, [&](const tagger::TaggedField& field) {
      return field.tokens.end >= tokens.end;
    });
    return record.fields.size() > 1 && record.fields[0].tokens.begin < tokens.end &&
           next != record.fields.end() && next->probability > kLikelyField;
  });
}

bool is_time_to_ask(const Learned& learned) {
  const tagger::Settings& settings = learned.training.settings;
  float allowance = 0;
  for (const text::Answer& answer : learned.answers) {
    const std::size_t fields = answer.record.fields.size();
    allowance += fields > 1 ? settings.headings_per_entry : fields == 1 ? -1 : -kRefusal;
  }
  return allowance > 0 && !settings.random_questions &&
         std::ranges::any_of(learned.schema.form().records, &form::Node::heading);
}

}  // namespace

std::optional<tagger::TaggedRecord> choose_heading_question(const Learned& learned,
                                                            std::span<const Run> open) {
  if (!is_time_to_ask(learned)) return std::nullopt;
  const Corpus& corpus = learned.book.corpus;
  const std::vector<Heading> headings = outline::find_headings(learned.book, {}, {});
  const std::vector<Index> before_line = count_list_tokens(corpus);
  const std::vector<Index> governed = count_governed(learned, headings, before_line);
  std::map<text::Key, Style> styles;
  for (std::size_t at = 0; at < headings.size(); ++at) {
    Style& style = styles[headings[at].style];
    if (governed[at] >= kFewestGoverned) {
      style.governed += static_cast<float>(std::min(governed[at], kMostGoverned));
    }
    ++style.members;
    if (headings[at].is_answered) ++(headings[at].slot == nullptr ? style.refusals : style.answers);
  }
  std::vector<std::pair<float, const Heading*>> ranked;
  const float least =
      learned.training.settings.least_heading_worth * static_cast<float>(before_line.back());
  for (std::size_t at = 0; at < headings.size(); ++at) {
    const Heading& heading = headings[at];
    const std::vector<Run> within = layout::runs_within(open, heading.tokens.whole);
    if (heading.is_answered || within != std::vector{heading.tokens.whole}) continue;
    const Style& style = styles[heading.style];
    const float promise = (style.answers + 1) / (style.answers + 3 * style.refusals + 1);
    const float doubt = 4 * heading.probability * (1 - heading.probability);
    const float worth = plainness(corpus, heading.tokens.value) * promise * (1 + doubt) *
                            style.governed / std::pow(1 + style.answers + style.refusals, 2.0F) *
                            (governed[at] >= kFewestGoverned ? 1 : 0.5F) +
                        2 * doubt * static_cast<float>(governed[at]);
    if (worth > least) ranked.emplace_back(-worth, &heading);
  }
  std::ranges::sort(ranked);
  ranked.resize(std::min(ranked.size(), kMostTried));
  const auto chosen = std::ranges::find_if(
      ranked, [&](const auto& each) { return !is_in_entry(learned, each.second->tokens.whole); });
  if (chosen == ranked.end()) return std::nullopt;
  const Heading* best = chosen->second;
  tagger::TaggedRecord record{best->tokens.whole};
  if (best->probability >= 0.5F) {
    record.fields.push_back(
        {best->tokens.value, learned.training.labels.find(best->slot), best->probability});
  }
  return record;
}

}  // namespace listreader::active
