#include "methods/refined/active/records.hpp"

#include <algorithm>

#include "outline/sections.hpp"
#include "text/clipping.hpp"

namespace listreader::active {
namespace {

using layout::Run;

float ignorance_of(const tagger::Zone& zone) {
  if (is_covered(zone)) return 0;
  return (zone.coverage == methods::Coverage::alike ? 0.5F : 1) + (zone.refusals > 0 ? 1 : 0);
}

}  // namespace

std::string with_record_type(std::string label, const std::string& type) {
  return label.replace(0, label.find('.'), type);
}

RecordMaker::RecordMaker(const layout::Corpus& corpus, const tagger::TrainingSet& training,
                         const form::Schema& schema, std::span<const AnsweredSource> sources,
                         std::span<const text::Section> sections)
    : corpus_(corpus),
      training_(training),
      schema_(schema),
      book_(*sources[0].document),
      sections_(sections),
      trimmer_(corpus),
      numbering_(schema),
      calibration_(corpus, training) {
  for (std::size_t source = 0; source < sources.size(); ++source) {
    const text::Document& document = *sources[source].document;
    for (const text::Answer& answer : *sources[source].answers) {
      if (source == 0) answered_.push_back(answer.record.range);
      std::vector<std::string> names;
      for (const text::Field& field : whole_fields(document, answer.record)) {
        names.push_back(field.label);
        const Run tokens = corpus.tokens_in(source, field.range);
        const tagger::Label label = training.labels.find(schema.find(field.label));
        if (!tokens.empty())
          trimmer_.learn(document, tokens, training.labels[label].leaf, field.range);
      }
      numbering_.learn(names);
    }
  }
  std::ranges::sort(answered_);
}

text::Range RecordMaker::room_between_answers(text::Offset within) const {
  const auto after = std::ranges::upper_bound(answered_, within, {}, &text::Range::begin);
  return {after == answered_.begin() ? 0 : std::prev(after)->end,
          after == answered_.end() ? book_.whole().end : after->begin};
}

void RecordMaker::add_field(const tagger::TaggedField& tagged, text::Field field,
                            text::Record& record) const {
  for (Run piece{0, tagged.tokens.begin}; piece.end < tagged.tokens.end;) {
    piece = {piece.end, piece.end + 1};
    while (piece.end < tagged.tokens.end && !corpus_.starts_page(piece.end)) ++piece.end;
    field.range = trimmer_.field_range(book_, piece, training_.labels[tagged.label].leaf);
    // The hyphen of a split word, or a comma, is part of a field that goes on overleaf.
    if (piece.end < tagged.tokens.end) field.range.end = trimmer_.record_range(book_, piece).end;
    const text::Offset free =
        record.fields.empty() ? record.range.begin : record.fields.back().range.end;
    field.range = text::clipped(field.range, {free, record.range.end});
    record.fields.push_back(field);
  }
}

std::optional<std::size_t> RecordMaker::section_of(const tagger::TaggedRecord& tagged) const {
  return outline::section_at(sections_, corpus_.tokens[tagged.tokens.begin].range.begin);
}

/// In the record type, unless that is empty. A label is empty if the form has no room for it.
std::vector<text::Interned> RecordMaker::number_labels(const tagger::TaggedRecord& tagged,
                                                       const std::string& type) const {
  std::vector<const form::Slot*> slots;
  slots.reserve(tagged.fields.size());
  for (const tagger::TaggedField& field : tagged.fields)
    slots.push_back(training_.labels[field.label].slot);
  std::vector<std::string> labels = numbering_.number(slots);
  for (std::string& label : labels) {
    if (type.empty() || label.empty() || slots[0]->is_in_heading()) continue;
    label = with_record_type(label, type);
    if (!schema_.allows(label)) label.clear();
  }
  return {labels.begin(), labels.end()};
}

/// In the record type of its section, if that has one.
std::span<const text::Interned> RecordMaker::labels_of(const tagger::TaggedRecord& tagged) const {
  const auto section = section_of(tagged);
  const std::string type = section ? sections_[*section].record_type : "";
  text::Key key = std::hash<std::string>()(type);
  for (const tagger::TaggedField& field : tagged.fields) key = text::mix(key, field.label);
  std::unique_lock lock(numbered_mutex_);
  if (const auto known = numbered_.find(key); known != numbered_.end()) return known->second;
  lock.unlock();
  std::vector<text::Interned> labels = number_labels(tagged, type);
  lock.lock();
  return numbered_.try_emplace(key, std::move(labels)).first->second;
}

/// A field that the form has no room for most likely goes with the one that it follows without a
/// pause, as a middle name that was read as a second surname does.
tagger::TaggedRecord RecordMaker::with_repeats_joined(
    const tagger::TaggedRecord& tagged, std::span<const text::Interned> labels) const {
  tagger::TaggedRecord joined{tagged.tokens, {}, tagged.frame_probability, tagged.stray_tokens};
  joined.fields.reserve(labels.size());
  for (std::size_t at = 0; at < labels.size(); ++at) {
    const tagger::TaggedField& field = tagged.fields[at];
    const bool follows = !joined.fields.empty() &&
                         joined.fields.back().tokens.end == field.tokens.begin &&
                         corpus_.pause(field.tokens.begin) <= layout::Pause::space;
    if (labels[at].empty() && follows) {
      joined.fields.back().tokens.end = field.tokens.end;
      joined.fields.back().probability *= 1 - field.probability / 2;
    } else {
      joined.fields.push_back(field);
    }
  }
  return joined;
}

Appraisal RecordMaker::appraise(const tagger::TaggedRecord& read, float neighbours) const {
  std::span<const text::Interned> labels = labels_of(read);
  std::optional<tagger::TaggedRecord> joined;
  if (std::ranges::any_of(labels, &text::Interned::empty)) {
    joined = with_repeats_joined(read, labels);
    labels = labels_of(*joined);
  }
  const tagger::TaggedRecord& tagged = joined ? *joined : read;
  const tagger::Settings& settings = training_.settings;
  const auto section = section_of(tagged);
  const text::Range room = room_between_answers(corpus_.tokens[tagged.tokens.begin].range.begin);
  Appraisal appraisal{{text::clipped(trimmer_.record_range(book_, tagged.tokens), room)},
                      calibration_.weigh(tagged, neighbours,
                                         section ? ignorance_of(training_.zones[*section]) : 0)};
  auto& [record, evidence] = appraisal;
  record.confidence = tagger::logistic(settings.record_weights, evidence.record);
  record.fields.reserve(tagged.fields.size());
  std::size_t kept = 0;
  for (std::size_t at = 0; at < labels.size(); ++at) {
    if (labels[at].empty()) continue;
    const float confidence =
        tagger::logistic(settings.field_weights, evidence.fields[kept++] = evidence.fields[at]);
    record.confidence = std::min(record.confidence, confidence);
    add_field(tagged.fields[at], {labels[at], {}, confidence}, record);
  }
  evidence.fields.resize(kept);
  if (kept < labels.size()) record.confidence /= 2;
  return appraisal;
}

}  // namespace listreader::active
