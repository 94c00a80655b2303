#include "app/outline/section_outline.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "form/label.hpp"

namespace listreader::app {
namespace {

using entries::Entry;
using entries::EntryField;

constexpr int kFewestInLarge = 50;
constexpr int kTimesTheUsual = 10;
constexpr int kFewestInGap = 10;
constexpr double kExpectedShare = 0.2;  // of rows that carry a value, before the rest should too

text::Span span_of(const EntryField& field) {
  return {{field.page, field.start}, {field.page, field.end}};
}

const Entry* entry_at(std::span<const Entry> entries, text::Position place) {
  const auto next = std::ranges::upper_bound(entries, place, {},
                                             [](const Entry& each) { return each.span.start; });
  return next != entries.begin() && place < next[-1].span.end ? &next[-1] : nullptr;
}

class SectionReader {
 public:
  explicit SectionReader(std::span<const Entry> entries, std::span<const Entry> earlier = {})
      : entries_(entries) {
    for (const Entry& entry : entries) {
      if (entry.heading) add_headings(entry);
      for (const EntryField& field : entry.inherited) {
        const Entry* source = entry_at(earlier, span_of(field).start);
        if (source != nullptr && source->heading) add_headings(*source);
      }
    }
    for (const Entry& entry : entries) {
      if (!entry.heading) learn_kinds(entry);
    }
    for (const Entry& entry : entries) {
      if (!entry.heading) count_row(entry);
    }
  }

  std::vector<Heading> nested_headings() const {
    std::vector<Heading> nested;
    std::vector<const Heading*> open;
    for (const auto& [start, heading] : headings_) {
      while (!open.empty() && !stands_under(heading, *open.back())) open.pop_back();
      nested.push_back(heading);
      nested.back().depth = static_cast<int>(open.size());
      open.push_back(&heading);
    }
    return nested;
  }

  std::vector<Gap> gaps(int rows, KindsByLabel expected) const {
    for (const auto& [label, carried] : carried_) {
      if (carried.rows >= kExpectedShare * rows) expected[label] = carried.kind;
    }
    std::vector<Gap> gaps;
    for (const auto& [label, kind] : expected) add_gaps(label, kind, gaps);
    std::ranges::sort(gaps, {}, &Gap::start);
    return gaps;
  }

  KindsByLabel carried_to_most(int rows) const {
    KindsByLabel kinds;
    for (const auto& [label, carried] : carried_) {
      if (2 * carried.rows > rows) kinds[label] = carried.kind;
    }
    return kinds;
  }

 private:
  struct Carried {
    std::string kind;
    int rows = 0;
  };

  void add_headings(const Entry& entry) {
    for (const EntryField& field : entry.fields) {
      if (&field != entry.fields.data() && entries::continues((&field)[-1], field)) continue;
      const text::Span words = span_of(field);
      headings_[words.start] = {entry.fields.size() == 1 ? entry.span : words,
                                words,
                                field.label,
                                field.value,
                                field.confidence,
                                entry.answered};
    }
  }

  void learn_kinds(const Entry& row) {
    for (const EntryField& field : row.inherited) {
      const auto source = headings_.find(span_of(field).start);
      if (source == headings_.end()) continue;
      Carried& carried = carried_[form::without_subscripts(field.label)];
      carried.kind = source->second.kind;
      ++carried.rows;
    }
  }

  // A line that is no record may still govern, if the order of the list speaks for it.
  Heading* source_of(const EntryField& field) {
    const text::Span words = span_of(field);
    if (const auto known = headings_.find(words.start); known != headings_.end()) {
      return &known->second;
    }
    const auto carried = carried_.find(form::without_subscripts(field.label));
    if (carried == carried_.end() || entry_at(entries_, words.start) != nullptr) return nullptr;
    return &(headings_[words.start] = {words, words, carried->second.kind, field.value,
                                       field.confidence});
  }

  void count_row(const Entry& row) {
    std::map<text::Position, Heading*> sources;
    for (const EntryField& field : row.inherited) {
      if (Heading* source = source_of(field)) sources[source->words.start] = source;
    }
    for (auto later = sources.begin(); later != sources.end(); ++later) {
      ++later->second->records;
      for (auto earlier = sources.begin(); earlier != later; ++earlier) {
        ++precedes_[{earlier->second->kind, later->second->kind}];
        share_rows_.emplace(earlier->first, later->first);
      }
    }
  }

  int rows_where(const std::string& earlier_kind, const std::string& later_kind) const {
    const auto found = precedes_.find({earlier_kind, later_kind});
    return found == precedes_.end() ? 0 : found->second;
  }

  bool stands_under(const Heading& heading, const Heading& above) const {
    return rows_where(above.kind, heading.kind) > rows_where(heading.kind, above.kind) &&
           (heading.records == 0 || share_rows_.contains({above.words.start, heading.words.start}));
  }

  void add_gaps(const std::string& label, const std::string& kind, std::vector<Gap>& gaps) const {
    const auto is_it = [&](const EntryField& field) {
      return form::without_subscripts(field.label) == label;
    };
    Gap gap{.kind = kind};
    const auto close = [&] {
      if (gap.records >= kFewestInGap) gaps.push_back(gap);
      gap.records = 0;
    };
    for (const Entry& entry : entries_) {
      if (entry.heading || !form::is_within(label, form::record_type_of(entry.fields[0].label))) {
        continue;
      }
      if (std::ranges::any_of(entry.fields, is_it) || std::ranges::any_of(entry.inherited, is_it)) {
        close();
      } else if (gap.records++ == 0) {
        gap.start = entry.span.start;
      }
    }
    close();
  }

  std::span<const Entry> entries_;
  std::map<text::Position, Heading> headings_;                      // by the start of their words
  std::map<std::string, Carried> carried_;                          // by the label that is filled
  std::map<std::pair<std::string, std::string>, int> precedes_;     // rows, by two kinds
  std::set<std::pair<text::Position, text::Position>> share_rows_;  // two headings
};

}  // namespace

KindsByLabel kinds_that_govern_most(std::span<const Entry> entries) {
  return SectionReader(entries).carried_to_most(
      static_cast<int>(std::ranges::count(entries, false, &Entry::heading)));
}

void outline_section(SectionOutline& section, std::span<const Entry> entries,
                     std::span<const Entry> earlier, const KindsByLabel& expected) {
  double sum = 0;
  for (const Entry& entry : entries) {
    if (entry.heading) continue;
    ++section.records;
    sum += entry.confidence;
  }
  if (section.records > 0) section.confidence = static_cast<float>(sum / section.records);
  const SectionReader reader(entries, earlier);
  section.headings = reader.nested_headings();
  section.gaps = reader.gaps(section.records, expected);
}

void mark_large_headings(Outline& outline) {
  std::map<std::string, std::vector<Heading*>> by_kind;
  for (SectionOutline& section : outline) {
    for (Heading& heading : section.headings) {
      if (heading.records > 0) by_kind[heading.kind].push_back(&heading);
    }
  }
  for (auto& [kind, headings] : by_kind) {
    std::ranges::sort(headings, {}, &Heading::records);
    // One heading alone cannot be its own measure.
    const int usual = headings.size() > 1 ? headings[(headings.size() - 1) / 2]->records : 0;
    for (Heading* heading : headings) {
      heading->is_large = heading->records > std::max(kFewestInLarge, kTimesTheUsual * usual);
    }
  }
}

}  // namespace listreader::app
