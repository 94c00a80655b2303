#include "methods/refined/active/book_reading.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "layout/sample.hpp"
#include "text/clipping.hpp"

namespace listreader::active {
namespace {

using layout::Run;
using tagger::Decoding;
using tagger::TaggedRecord;

constexpr std::size_t kNeighbours = 4;  // records on either side

std::vector<TaggedRecord*> records_of(std::span<Decoding> decodings) {
  std::vector<TaggedRecord*> records;
  for (Decoding& decoding : decodings) {
    for (TaggedRecord& record : decoding.records) records.push_back(&record);
  }
  return records;
}

bool has_headings(const Learned& learned) {
  return std::ranges::any_of(learned.examples, &outline::Example::slot);
}

/// The outline, and not the tagger, has the last word on headings of one field.
bool is_left_to_outline(const Learned& learned, const TaggedRecord& record) {
  return record.fields.size() == 1 &&
         std::ranges::count(learned.examples, learned.training.labels[record.fields[0].label].slot,
                            &outline::Example::slot) > 0;
}

/// Such as "Abel Ann, see Bell": nothing but a name stands before the reference, or after it.
bool is_cross_reference(const Learned& learned, const TaggedRecord& record) {
  const layout::Corpus& corpus = learned.book.corpus;
  const auto is_name = [&](const tagger::TaggedField& field) {
    const form::Role role = learned.training.labels[field.label].slot->node->role;
    return role >= form::Role::surname && role <= form::Role::title;
  };
  layout::Index end = 0;
  for (const tagger::TaggedField& field : record.fields) {
    if (learned.training.labels[field.label].slot->is_in_heading() ||
        (end > 0 && (!is_name(field) || corpus.senses[end] == layout::Sense::reference)))
      break;
    end = std::min<layout::Index>(field.tokens.end, corpus.tokens.size() - 1);
  }
  if (end == 0 || corpus.senses[end] != layout::Sense::reference || corpus.starts_line(end))
    return false;
  if (corpus.phrase(end).bracketed) return record.fields.back().tokens.end == end;
  const layout::Index rest =
      corpus.phrase(std::min<layout::Index>(end + 1, corpus.tokens.size() - 1)).tokens.end;
  return std::ranges::all_of(record.fields, [&](const tagger::TaggedField& field) {
    return field.tokens.begin < rest || is_name(field);
  });
}

std::vector<outline::Heading> headings_of(const Learned& learned,
                                          std::span<const Decoding> decodings,
                                          std::span<const text::Record> records) {
  if (!has_headings(learned)) return {};
  std::vector<const text::Record*> entries;
  const auto add_entry = [&](const text::Record& record) {
    const form::Slot* slot =
        record.fields.empty() ? nullptr : learned.schema.find(record.fields[0].label);
    if (slot != nullptr && !slot->is_in_heading()) entries.push_back(&record);
  };
  for (const text::Record& record : records) add_entry(record);
  for (const text::Answer& answer : learned.answers) add_entry(answer.record);
  std::ranges::stable_sort(entries, {}, &text::Record::range);
  std::vector<outline::Guess> guesses;
  for (const Decoding& decoding : decodings) {
    for (const auto& [tokens, label, probability] : decoding.headings) {
      guesses.push_back({tokens, probability});
    }
  }
  std::vector<outline::Heading> headings = outline::find_headings(learned.book, entries, guesses);
  std::erase_if(headings, [&](const outline::Heading& heading) {
    return heading.is_answered || heading.probability < learned.training.settings.least_heading;
  });
  return headings;
}

text::Record record_of(const Learned& learned, const outline::Heading& heading) {
  text::Record record = learned.maker.make(
      {heading.tokens.whole, {{heading.tokens.value, learned.training.labels.find(heading.slot)}}});
  record.confidence = heading.probability;
  for (text::Field& field : record.fields)
    field.confidence = heading.is_remnant ? 0 : heading.probability;
  return record;
}

/// What a record has within some of its tokens.
TaggedRecord part_of(const TaggedRecord& record, Run tokens) {
  TaggedRecord part{tokens, {}, record.frame_probability};
  for (tagger::TaggedField field : record.fields) {
    if (!field.tokens.overlaps(tokens) || tokens.empty()) continue;
    field.tokens = text::clipped(field.tokens, tokens);
    part.fields.push_back(field);
  }
  return part;
}

/// Adds what the headings leave of a record.
void add_outside(const Learned& learned, const TaggedRecord& record, std::span<const Run> headings,
                 std::vector<text::Record>& records) {
  for (const Run rest : layout::runs_without({&record.tokens, 1}, headings)) {
    const TaggedRecord part = part_of(record, rest);
    if (part.fields.size() > 1) records.push_back(learned.maker.make(part));
  }
}

/// What `keep` makes of each record's number and appraisal.
template <typename Keep>
auto appraise_each(const Learned& learned, std::span<TaggedRecord* const> tagged, Keep keep) {
  std::vector<float> sums{0};
  for (const TaggedRecord* record : tagged) sums.push_back(sums.back() + tagger::sureness(*record));
  std::vector<std::invoke_result_t<Keep, std::size_t, Appraisal>> kept(tagged.size());
  tbb::parallel_for(std::size_t{0}, tagged.size(), [&](std::size_t at) {
    const std::size_t first = at - std::min(at, kNeighbours);
    const std::size_t end = std::min(at + kNeighbours + 1, tagged.size());
    const float neighbours = (sums[end] - sums[first]) / static_cast<float>(end - first);
    kept[at] = keep(at, learned.maker.appraise(*tagged[at], neighbours));
  });
  return kept;
}

/// Not stray text that the tagger made the best of.
bool is_entry(const Appraisal& appraisal, const tagger::Settings& settings) {
  const auto& [record, evidence] = appraisal;
  const bool is_scrap =
      record.confidence < settings.least_scrap &&
      std::ranges::none_of(
          record.fields,
          [&](const text::Field& field) { return field.confidence >= settings.least_entry; });
  return !is_scrap &&
         tagger::logistic(settings.entry_weights, evidence.record) >= settings.least_entry;
}

/// Adds more to records that are in order, and keeps them so.
void merge_into(std::vector<text::Record>& records, std::vector<text::Record> more) {
  std::ranges::stable_sort(more, {}, &text::Record::range);
  const auto middle = records.insert(records.end(), std::make_move_iterator(more.begin()),
                                     std::make_move_iterator(more.end()));
  std::ranges::inplace_merge(records, middle, {}, &text::Record::range);
}

}  // namespace

std::vector<Appraisal> appraise_records(const Learned& learned, std::span<const Run> open) {
  std::vector<Decoding> decodings = learned.tagger.read(open, tagger::Detail::records);
  return appraise_each(learned, records_of(decodings),
                       [](std::size_t /*at*/, Appraisal whole) { return whole; });
}

methods::Extraction read_book(const Learned& learned, std::span<const Run> open) {
  std::vector<Decoding> decodings = learned.tagger.read(open, tagger::Detail::records);
  const std::vector<TaggedRecord*> tagged = records_of(decodings);
  const bool wants_references = std::ranges::any_of(
      learned.training.records,
      [&](const TaggedRecord& answer) { return is_cross_reference(learned, answer); });
  const bool may_be_cut = has_headings(learned);
  std::vector<std::size_t> wanted_fields(tagged.size());
  const auto keep_entry = [&](std::size_t at, Appraisal appraisal) {
    TaggedRecord& read = *tagged[at];
    if (!is_left_to_outline(learned, read) &&
        (wants_references || !is_cross_reference(learned, read)))
      wanted_fields[at] = read.fields.size();
    // Memory is at its peak here, and only a heading within a record would need them again.
    if (!may_be_cut) read.fields = std::vector<tagger::TaggedField>();
    return is_entry(appraisal, learned.training.settings) ? std::move(appraisal.record)
                                                          : text::Record{};
  };
  methods::Extraction extraction{appraise_each(learned, tagged, keep_entry)};
  std::vector<text::Record>& records = extraction.records;  // as yet, one for each tagged one
  std::vector<text::Record> others;
  std::vector<Run> headings;
  for (const outline::Heading& heading : headings_of(learned, decodings, records)) {
    const bool is_likely = heading.probability >= 0.5F;
    (is_likely ? others : extraction.unlikely_headings).push_back(record_of(learned, heading));
    if (is_likely) headings.push_back(heading.tokens.whole);
  }
  double found = 0;
  double expected = 0;
  for (std::size_t at = 0; at < tagged.size(); ++at) {
    const TaggedRecord& read = *tagged[at];
    if (records[at].fields.empty() || wanted_fields[at] == 0) {
      records[at] = {};
      continue;
    }
    found += static_cast<double>(wanted_fields[at]);
    expected += read.expected_fields;
    if (layout::runs_within(headings, read.tokens).empty()) continue;
    records[at] = {};
    add_outside(learned, read, headings, others);
  }
  if (found > 0)
    extraction.missed_fields = learned.maker.calibration().missed_fields(found, expected);
  for (const text::Answer& answer : learned.answers) others.push_back(answer.record);
  const auto is_empty = [](const text::Record& record) { return record.fields.empty(); };
  std::erase_if(records, is_empty);
  std::erase_if(others, is_empty);
  merge_into(records, std::move(others));
  return extraction;
}

}  // namespace listreader::active
