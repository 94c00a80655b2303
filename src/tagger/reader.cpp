// Takes the fields that are most probable as wholes, which gives a better F1 than the single best
// path does. Linear in the tokens, with memory for one part at a time.
#include "tagger/reader.hpp"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include <algorithm>

namespace listreader::tagger {
namespace {

constexpr Index kPart = 1024;
constexpr Index kMargin = 24;  // tokens read on either side of a part, as its context
constexpr Index kLongestMargin = 3072;
constexpr float kUnlikely = 0.1F;
constexpr float kLeastField = 0.35F;

struct Part {
  std::size_t run = 0;
  Run tokens;
  std::vector<TaggedField> fields;  // candidates that start in it; they may overlap
};

void solve(const Reader& reader, Run window, Lattice& lattice) {
  lattice.reset(window.size(), reader.model.labels());
  for (Index at = window.begin; at < window.end; ++at) {
    Block* factors = lattice.factors[at - window.begin];
    Observation observation =
        reader.model.observe(reader.features.features(at), reader.features.prior(at));

    reader.model.score(observation, 1, factors);
    apply(reader.masks[reader.known[at].mask], lattice.width(), factors);
    lattice.edges[at - window.begin] = reader.known[at].edge;
  }
  lattice.solve(reader.model.transitions().factors());
}

/// The likeliest field with this label and start, in the lattice's positions. The end of the
/// lattice ends any field.
TaggedField likeliest_field(const Lattice& lattice, Index start, Label label) {
  TaggedField best{{start, start}, label, 0};
  float open = lattice.chances(start, kStart)[label];
  for (Index end = start + 1; open > best.probability; ++end) {
    const float ends =
        end == lattice.length()
            ? 1
            : std::min(lattice.chances(end, kEnd)[label] / lattice.chances(end - 1, kField)[label],
                       1.0F);
    if (open * ends > best.probability) best = {{start, end}, label, std::min(open * ends, 1.0F)};
    open *= 1 - ends;
  }
  return best;
}

LISTREADER_VECTORIZED Outlook outlook_at(const Lattice& lattice, Index at) {
  const Block* row = lattice.probabilities[at];
  const std::size_t width = lattice.width();
  Floats likeliest{};
  Floats gaps{};
  Floats starts{};
  for (std::size_t b = 0; b < width; ++b) {
    likeliest = larger(likeliest, row[b].lanes);
    gaps += row[kGap * width + b].lanes;
    starts += row[kStart * width + b].lanes;
  }
  Outlook outlook{.record_starts = lattice.chances(at, kStart)[kRecord],
                  .record_ends = lattice.chances(at, kEnd)[kRecord],
                  .outside = lattice.chances(at, kField)[kRecord]};
  outlook.field_starts = sum(starts) - outlook.record_starts;
  const auto wavering = [](float chance) { return std::min(chance, 1 - chance); };
  outlook.doubt = std::max({1 - std::max(largest(likeliest), sum(gaps)),
                            wavering(outlook.field_starts), wavering(outlook.record_starts), 0.0F});
  return outlook;
}

/// False if a field runs on past the window, which is then too short.
bool read_window(const Reader& reader, Run window, Lattice& lattice, Part& part, Reading& reading) {
  solve(reader, window, lattice);
  part.fields.clear();
  bool whole = true;
  for (Index at = part.tokens.begin; at < part.tokens.end; ++at) {
    const Index position = at - window.begin;
    const Outlook outlook = reading.outlooks[at - reading.tokens.begin] =
        outlook_at(lattice, position);
    if (outlook.field_starts < kLeastField) continue;
    for (Label label = 1; label < lattice.labels(); ++label) {
      if (lattice.chances(position, kStart)[label] < kLeastField) continue;
      TaggedField field = likeliest_field(lattice, position, label);
      field.tokens = {at, field.tokens.end + window.begin};
      whole = whole && field.tokens.end + kMargin / 4 < window.end;
      if (field.probability >= kLeastField) part.fields.push_back(field);
    }
  }
  if (part.tokens.end == reading.tokens.end) {
    reading.outlooks.back() = part.tokens.end < window.end
                                  ? outlook_at(lattice, part.tokens.end - window.begin)
                                  : Outlook{.record_ends = 1};
  }
  return whole;
}

void read_part(const Reader& reader, Lattice& lattice, Part& part, Reading& reading) {
  const Index last = reader.corpus.sources[0].end;
  const Index begin = part.tokens.begin - std::min(part.tokens.begin, kMargin);
  for (Index margin = kMargin; margin <= kLongestMargin; margin *= 2) {
    const Run window{begin, std::min(part.tokens.end + margin, last)};
    if (read_window(reader, window, lattice, part, reading) || window.end == last) return;
  }
}

void keep_likelier(const TaggedField& field, std::vector<TaggedField>& fields) {
  if (fields.empty() || fields.back().tokens.end <= field.tokens.begin) {
    fields.push_back(field);
  } else if (field.probability > fields.back().probability) {
    fields.back() = field;
  }
}

/// Groups a reading's fields into records.
class Framer {
 public:
  Framer(const Reader& reader, Reading& reading) : reader_(reader), reading_(reading) {}

  void frame(const std::vector<TaggedField>& fields) {
    std::vector<TaggedRecord>& records = reading_.records;
    for (const TaggedField& field : fields) {
      if (records.empty() || is_break_between(records.back().fields.back(), field)) {
        const Index from = records.empty() ? reading_.tokens.begin : records.back().tokens.end;
        const Index begin = likeliest(from, field.tokens.begin, &Outlook::record_starts);
        if (!records.empty()) close(records.back(), begin);
        records.push_back({.tokens = {begin, begin}});
      }
      records.back().fields.push_back(field);
      records.back().tokens.end = field.tokens.end;
    }
    if (!records.empty())
      close(records.back(), std::max(reading_.tokens.end, records.back().tokens.end));
    drop_cut_records();
  }

 private:
  float chance(Index at, float Outlook::*event) const {
    return reading_.total({at, at + 1}, event);
  }
  float total(Run tokens, float Outlook::*event) const { return reading_.total(tokens, event); }

  /// From `first` to `last` inclusive; `fallback` if the event is unlikely at all of them.
  Index likeliest(Index first, Index last, float Outlook::*event) const {
    Index best = event == &Outlook::record_starts ? last : first;
    float most = kUnlikely;
    for (Index at = first; at <= last; ++at) {
      if (chance(at, event) <= most) continue;
      most = chance(at, event);
      best = at;
    }
    return best;
  }

  bool is_break_between(const TaggedField& earlier, const TaggedField& later) const {
    return reader_.labels[earlier.label].root != reader_.labels[later.label].root ||
           total({earlier.tokens.begin + 1, later.tokens.begin + 1}, &Outlook::record_starts) >
               0.5F;
  }

  void close(TaggedRecord& record, Index limit) const {
    Run& tokens = record.tokens;
    tokens.end = likeliest(tokens.end, limit, &Outlook::record_ends);
    const float inner_breaks = total({tokens.begin + 1, tokens.end}, &Outlook::record_starts);
    float missed = total(tokens, &Outlook::field_starts);
    for (const TaggedField& field : record.fields)
      missed -= total(field.tokens, &Outlook::field_starts);
    const float starts = tokens.begin == 0 ? 1 : chance(tokens.begin, &Outlook::record_starts);
    const float ends = chance(tokens.end, &Outlook::record_ends);
    record.frame_probability = std::clamp(
        std::min(starts, ends) * std::max(1 - inner_breaks, 0.0F) / (1 + missed), 0.0F, 1.0F);
  }

  /// The run's own ends are taken as they are where a record is known to end there.
  void drop_cut_records() {
    std::vector<TaggedRecord>& records = reading_.records;
    const Run tokens = reading_.tokens;
    const auto is_cut = [&](Index end) {
      return end > 0 && end < reader_.corpus.sources[0].end &&
             reader_.known[end].edge != kBetweenRecords;
    };
    if (!records.empty() && is_cut(tokens.end) &&
        chance(records.back().tokens.end, &Outlook::record_ends) < kUnlikely) {
      records.pop_back();
    }
    if (!records.empty() && is_cut(tokens.begin) &&
        chance(records.front().tokens.begin, &Outlook::record_starts) < kUnlikely) {
      records.erase(records.begin());
    }
  }

  const Reader& reader_;
  Reading& reading_;
};

}  // namespace

float Reading::total(Run among, float Outlook::*event) const {
  float sum = 0;
  for (Index token = among.begin; token < among.end && token <= tokens.end; ++token)
    sum += at(token).*event;
  return sum;
}

std::vector<Reading> Reader::read(std::span<const Run> runs) const {
  std::vector<Reading> readings;
  std::vector<Part> parts;
  for (const Run run : runs) {
    for (Index begin = run.begin; begin < run.end; begin += kPart) {
      parts.push_back({readings.size(), {begin, std::min(begin + kPart, run.end)}});
    }
    readings.push_back({run, std::vector<Outlook>(run.size() + 1)});
  }
  tbb::enumerable_thread_specific<Lattice> lattices;
  tbb::parallel_for(std::size_t{0}, parts.size(), [&](std::size_t at) {
    read_part(*this, lattices.local(), parts[at], readings[parts[at].run]);
  });
  std::vector<std::vector<TaggedField>> fields(readings.size());
  for (const Part& part : parts) {
    for (const TaggedField& field : part.fields) keep_likelier(field, fields[part.run]);
  }
  for (std::size_t run = 0; run < readings.size(); ++run) {
    Framer(*this, readings[run]).frame(fields[run]);
  }
  return readings;
}

}  // namespace listreader::tagger
