#include "app/audit/verdicts.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "io/error.hpp"
#include "io/phrases.hpp"
#include "store/history.hpp"
#include "store/records.hpp"
#include "store/sections.hpp"
#include "text/printable.hpp"

namespace listreader::app {
namespace {

using formats::kVerdictNames;

// An end of Wilson's 95% score interval: `side` is -1 for the lower, and 1 for the upper.
double wilson_bound(double successes, double trials, double side) {
  constexpr double kZ = 1.959964;
  const double spread = kZ * std::sqrt(successes * (trials - successes) / trials + kZ * kZ / 4);
  return std::clamp((successes + kZ * kZ / 2 + side * spread) / (trials + kZ * kZ), 0.0, 1.0);
}

bool is_excluded(std::span<const store::Section> sections, text::Position place) {
  const auto next = std::ranges::upper_bound(sections, place, {}, &store::Section::start);
  return next != sections.begin() && std::prev(next)->excluded;
}

}  // namespace

Verdict verdict_named(std::string_view name) {
  const auto* found = std::ranges::find(kVerdictNames, name);
  if (found != kVerdictNames.end()) return static_cast<Verdict>(found - kVerdictNames.begin());
  throw io::UsageError("{} is no verdict; use right, wrong, missed or none", text::in_quotes(name));
}

formats::Said said_by(const std::optional<entries::Entry>& row) {
  std::map<std::string, std::string> values;
  if (!row) return {};
  for (const auto* fields : {&row->fields, &row->inherited}) {
    for (const entries::EntryField& field : *fields) values[field.label] = field.value;
  }
  return {values.begin(), values.end()};
}

std::string verdict_detail(Verdict verdict, std::int64_t lot, const formats::Said& said) {
  return formats::to_json(formats::VerdictDetail{
      std::string(kVerdictNames.at(static_cast<std::size_t>(verdict))), lot, said});
}

std::vector<std::optional<entries::Entry>> rows_at(store::Transaction& transaction,
                                                   const store::Run& run,
                                                   std::span<const store::RowSpan> rows,
                                                   std::span<const text::Span> spans) {
  std::multimap<text::Span, std::size_t> wanted;  // from a row to the spans that ask for it
  std::vector<int> numbers;
  for (std::size_t at = 0; at < spans.size(); ++at) {
    const auto row = std::ranges::upper_bound(rows, spans[at].start, {},
                                              [](const auto& each) { return each.span.end; });
    if (row == rows.end() || row->span.start >= spans[at].end) continue;
    wanted.emplace(row->span, at);
    numbers.push_back(row->number);
  }
  std::vector<std::optional<entries::Entry>> found(spans.size());
  const auto take = [&](const entries::Entry& entry) {
    for (auto [each, end] = wanted.equal_range(entry.span); each != end; ++each) {
      found[each->second] = entry;
    }
  };
  store::read_entries(transaction, run.id, take, numbers);
  return found;
}

Sample load_sample(store::Transaction& transaction, const store::Run& run) {
  Sample sample;
  std::vector<formats::Said> said;
  std::vector<text::Span> spans;
  const std::vector<store::Section> sections = store::load_sections(transaction, run.book);
  for (const auto& decision : store::load_decisions(transaction, run.book, align::kVerdict)) {
    if (!decision.stands && decision.retired_by == 0) continue;
    formats::VerdictDetail detail = formats::read_verdict_detail(decision.given.detail);
    sample.last_lot = std::max(sample.last_lot, detail.lot);
    if (!decision.stands || !decision.place || is_excluded(sections, decision.place->start))
      continue;
    sample.judged.push_back(
        {decision.id, verdict_named(detail.verdict), detail.lot, *decision.place});
    said.push_back(std::move(detail.said));
    spans.push_back(*decision.place);
  }
  if (spans.empty()) return sample;
  auto rows = rows_at(transaction, run, store::load_row_spans(transaction, run.id), spans);
  for (std::size_t at = 0; at < rows.size(); ++at) {
    sample.judged[at].is_changed = said_by(rows[at]) != said[at];
    sample.judged[at].row = std::move(rows[at]);
  }
  return sample;
}

std::optional<Measurement> measure(std::span<const Judged> judged) {
  Measurement counts;
  for (const Judged& each : judged) {
    if (each.is_due_again()) {
      ++counts.to_judge_again;
      continue;
    }
    counts.right += each.verdict == Verdict::right ? 1 : 0;
    counts.wrong += each.verdict == Verdict::wrong ? 1 : 0;
    counts.missed += each.verdict == Verdict::missed ? 1 : 0;
    counts.faults_since_changed += each.is_changed ? 1 : 0;
  }
  const double trials = counts.judged();
  if (trials == 0) return std::nullopt;
  counts.accuracy = counts.right / trials;
  counts.low = wilson_bound(counts.right, trials, -1);
  counts.high = wilson_bound(counts.right + counts.to_judge_again, trials, 1);
  return counts;
}

std::optional<Measurement> measure(store::Transaction& transaction, const store::Book& book,
                                   const store::Run& run) {
  if (run.text_digest != book.text_digest) return std::nullopt;
  return measure(load_sample(transaction, run).judged);
}

std::string describe(const Measurement& audit) {
  std::string line = fmt::format(
      "{:.1f}% of rows right (95% interval {:.1f} to {:.1f}): {} of {} drawn at random",
      100 * audit.accuracy, 100 * audit.low, 100 * audit.high, audit.right, audit.judged());
  if (audit.missed > 0) line += fmt::format(", {} missed", audit.missed);
  if (audit.to_judge_again > 0) {
    line += fmt::format(", {} changed and to be judged again", audit.to_judge_again);
  }
  return line;
}

}  // namespace listreader::app
