// The stored verdicts, and what they say of a run that may be later than they are.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/audit.hpp"
#include "formats/decision_details.hpp"
#include "store/audits.hpp"
#include "store/runs.hpp"

namespace listreader::app {

formats::Said said_by(const std::optional<entries::Entry>& row);

/// The detail of a decision of the kind align::kVerdict.
std::string verdict_detail(Verdict verdict, std::int64_t lot, const formats::Said& said);

/// A verdict that stands, at a place that is in today's text and in no excluded section.
struct Judged {
  std::int64_t id = 0;
  Verdict verdict = Verdict::right;
  std::int64_t lot = 0;
  text::Span span;
  std::optional<entries::Entry> row;  // that the run has there
  bool is_changed = false;            // the run says something else than was judged

  bool is_due_again() const {
    return is_changed && (verdict == Verdict::right || verdict == Verdict::none);
  }
};

struct Sample {
  std::vector<Judged> judged;  // oldest first
  std::int64_t last_lot = -1;  // the highest that was drawn, in earlier samples too
};

/// The run must be of the book's present text.
Sample load_sample(store::Transaction& transaction, const store::Run& run);

/// For each span, the first of the run's rows that it overlaps.
std::vector<std::optional<entries::Entry>> rows_at(store::Transaction& transaction,
                                                   const store::Run& run,
                                                   std::span<const store::RowSpan> rows,
                                                   std::span<const text::Span> spans);

std::optional<Measurement> measure(std::span<const Judged> judged);

/// None also if the run is of another text.
std::optional<Measurement> measure(store::Transaction& transaction, const store::Book& book,
                                   const store::Run& run);

}  // namespace listreader::app
