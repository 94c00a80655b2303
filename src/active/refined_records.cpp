#include "active/refined_records.hpp"

#include <algorithm>

#include "form/label.hpp"

namespace listreader::active {

using tagger::Index;
using tagger::Run;

RecordMaker::RecordMaker(const tagger::Corpus& corpus, const tagger::Labels& labels,
                         std::span<const AnsweredSource> sources)
    : corpus_(corpus),
      labels_(labels),
      book_(*sources[0].document),
      trimmer_(corpus),
      numbering_(labels) {
  for (std::size_t source = 0; source < sources.size(); ++source) {
    const text::Document& document = *sources[source].document;
    for (const text::Answer& answer : *sources[source].answers) {
      if (source == 0) answered_.push_back(answer.record.range);
      std::vector<std::string> names;
      for (const text::Field& field : whole_fields(document, answer.record)) {
        names.push_back(field.label);
        const Run tokens = corpus.tokens_in(source, field.range);
        const tagger::Label label = labels.find(form::without_subscripts(field.label));
        if (!tokens.empty()) trimmer_.learn(document, tokens, labels[label].leaf, field.range);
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

text::Record RecordMaker::make(const tagger::TaggedRecord& tagged) const {
  text::Record record{trimmer_.record_range(book_, tagged.tokens), {}, tagged.frame_probability};
  text::Range room = room_between_answers(corpus_.tokens[tagged.tokens.begin].range.begin);
  const auto fit = [&](text::Range range) {
    return text::Range{std::max(range.begin, room.begin), std::min(range.end, room.end)};
  };
  record.range = fit(record.range);
  room = record.range;
  record.fields.reserve(tagged.fields.size());
  const std::vector<std::string> names = numbering_.number(tagged.fields);
  for (std::size_t at = 0; at < names.size(); ++at) {
    const tagger::TaggedField& field = tagged.fields[at];
    record.confidence *= field.probability;
    Run piece{field.tokens.begin, field.tokens.begin};
    while (piece.end < field.tokens.end) {
      piece = {piece.end, piece.end + 1};
      while (piece.end < field.tokens.end && !corpus_.starts_page(piece.end)) ++piece.end;
      text::Range range = fit(trimmer_.field_range(book_, piece, labels_[field.label].leaf));
      if (piece.end < field.tokens.end) range.end = trimmer_.record_range(book_, piece).end;
      record.fields.push_back({names[at], range, field.probability});
      room.begin = range.end;
    }
  }
  return record;
}

}  // namespace listreader::active
