// Takes the fields that are most probable as wholes, which gives a better F1 than the single best
// path does. Linear in the tokens, with memory for one part at a time.
#include "methods/refined/tagger/decoder.hpp"

#include <tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <cmath>

#include "io/progress.hpp"
#include "methods/refined/tagger/framer.hpp"
#include "text/in_order.hpp"

namespace listreader::tagger {
namespace {

constexpr Index kPart = 1024;  // tokens
constexpr Index kMargin = 24;  // tokens read on either side of a part, as its context
constexpr Index kLongestMargin = 3072;

/// A stretch of one of the runs.
struct Part {
  std::size_t run = 0;
  Run tokens;
  bool is_last = false;
};

struct PartReading {
  Part part;
  std::vector<Marginals> marginals;  // with those after the run, if it is the last
  std::vector<TaggedField> fields;   // candidates that start in it; they may overlap
  std::vector<TaggedField> headings;
};

/// What a thread keeps from one part to the next.
struct Workspace {
  Lattice lattice;
  Scorer::Memory words;
};

void solve(const Decoder& decoder, Run window, Workspace& workspace) {
  Lattice& lattice = workspace.lattice;
  lattice.reset(window.size(), decoder.model.labels());
  decoder.scorer.score(window, workspace.words, lattice.factors);
  const std::vector<Constraint> known = decoder.known.of(window);
  for (Index at = 0; at < window.size(); ++at) {
    apply(decoder.masks[known[at].mask], lattice.width(), lattice.factors[at]);
    lattice.edges[at] = known[at].edge;
  }
  lattice.solve(decoder.model.transitions().factors());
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

Marginals marginals_at(const Lattice& lattice, Index at) {
  const Block* row = lattice.probabilities(at);
  const std::size_t width = lattice.width();
  Floats likeliest{};
  Floats gaps{};
  Floats starts{};
  for (std::size_t b = 0; b < width; ++b) {
    likeliest = larger(likeliest, row[b].lanes);
    gaps += row[kGap * width + b].lanes;
    starts += row[kStart * width + b].lanes;
  }
  Marginals here{.record_starts = lattice.chances(at, kStart)[kRecord],
                 .record_ends = lattice.chances(at, kEnd)[kRecord],
                 .outside = lattice.chances(at, kField)[kRecord]};
  here.field_starts = sum(starts) - here.record_starts;
  const auto wavering = [](float chance) { return std::min(chance, 1 - chance); };
  here.doubt = std::max({1 - std::max(largest(likeliest), sum(gaps)), wavering(here.field_starts),
                         wavering(here.record_starts), 0.0F});
  return here;
}

/// Adds the likeliest heading that starts at a position, unless all are most unlikely.
void guess_heading(const Decoder& decoder, const Lattice& lattice, Run window, Index position,
                   std::vector<TaggedField>& headings) {
  const float* starts = lattice.chances(position, kStart);
  float any = 0;
  Label best = kRecord;
  for (const Label label : decoder.training.labels.in_headings()) {
    any += starts[label];
    if (best == kRecord || starts[label] > starts[best]) best = label;
  }
  if (any < decoder.training.settings.least_heading) return;
  const Run tokens = likeliest_field(lattice, position, best).tokens;
  headings.push_back({{tokens.begin + window.begin, tokens.end + window.begin}, best, any});
}

/// False if a field runs on past the window, which is then too short.
LISTREADER_VECTORIZED bool read_window(const Decoder& decoder, Run window, const Lattice& lattice,
                                       PartReading& reading) {
  const Run tokens = reading.part.tokens;
  bool whole = true;
  const Settings& settings = decoder.training.settings;
  const float experience =
      static_cast<float>(decoder.training.records.size()) / settings.records_to_trust_guesses;
  const float least =
      std::lerp(settings.first_least_field, settings.least_field, std::min(experience, 1.0F));
  reading.marginals.reserve(tokens.size() + 1);
  for (Index at = tokens.begin; at < tokens.end; ++at) {
    const Index position = at - window.begin;
    const Marginals here = reading.marginals.emplace_back(marginals_at(lattice, position));
    guess_heading(decoder, lattice, window, position, reading.headings);
    if (here.field_starts < least) continue;
    const Block* starts = lattice.probabilities(position) + kStart * lattice.width();
    for_each_above(starts, lattice.width(), least, [&](Label label) {
      if (label == kRecord || label >= lattice.labels()) return;
      TaggedField field = likeliest_field(lattice, position, label);
      field.tokens = {at, field.tokens.end + window.begin};
      whole = whole && field.tokens.end + kMargin / 4 < window.end;
      if (field.probability >= least) reading.fields.push_back(field);
    });
  }
  if (reading.part.is_last) {
    reading.marginals.push_back(
        tokens.end < window.end ? marginals_at(lattice, tokens.end - window.begin)
                                : Marginals{.record_ends = 1 - reading.marginals.back().outside});
  }
  return whole;
}

PartReading read_part(const Decoder& decoder, const Part& part, Workspace& workspace) {
  const Index last = decoder.corpus.sources[0].end;
  const Index begin = part.tokens.begin - std::min(part.tokens.begin, kMargin);
  for (Index margin = kMargin;; margin *= 2) {
    const Run window{begin, std::min(part.tokens.end + margin, last)};
    solve(decoder, window, workspace);
    PartReading reading{part};
    if (read_window(decoder, window, workspace.lattice, reading) || window.end == last ||
        margin >= kLongestMargin)
      return reading;
  }
}

void keep_likelier(const TaggedField& field, std::vector<TaggedField>& fields) {
  if (fields.empty() || fields.back().tokens.end <= field.tokens.begin) {
    fields.push_back(field);
  } else if (field.probability > fields.back().probability) {
    fields.back() = field;
  }
}

/// Joins the readings of the parts, which come in order.
class Collector {
 public:
  Collector(const Decoder& decoder, Detail detail)
      : framer_(decoder.corpus, decoder.training, decoder.known), detail_(detail) {}

  void add(const PartReading& reading, Decoding& decoding) {
    decoding.marginals.insert(decoding.marginals.end(), reading.marginals.begin(),
                              reading.marginals.end());
    for (const TaggedField& heading : reading.headings) keep_likelier(heading, decoding.headings);
    for (const TaggedField& field : reading.fields) keep_likelier(field, fields_);
    // The last field may yet give way to one of the next part.
    const auto settled = fields_.end() - (reading.part.is_last || fields_.empty() ? 0 : 1);
    for (auto field = fields_.begin(); field != settled; ++field) framer_.add(*field, decoding);
    fields_.erase(fields_.begin(), settled);
    if (reading.part.is_last) framer_.finish(decoding);
    if (detail_ == Detail::marginals) return;
    if (reading.part.is_last) {
      decoding.marginals = std::vector<Marginals>();
    } else {
      decoding.drop_marginals_before(framer_.first_needed(decoding));
    }
  }

 private:
  Framer framer_;
  Detail detail_;
  std::vector<TaggedField> fields_;  // that the framer has yet to get
};

}  // namespace

std::vector<Decoding> Decoder::read(std::span<const Run> runs, Detail detail) const {
  std::vector<Decoding> decodings;
  std::vector<Part> parts;
  for (const Run run : runs) {
    for (Index begin = run.begin; begin < run.end; begin += kPart) {
      const Index end = std::min(begin + kPart, run.end);
      parts.push_back({decodings.size(), {begin, end}, end == run.end});
    }
    decodings.push_back({run, run.begin});
  }
  tbb::enumerable_thread_specific<Workspace> workspaces;
  Collector collector(*this, detail);
  io::Progress progress("Tagging", parts.size());
  text::make_in_order(
      parts.size(), [&](std::size_t at) { return read_part(*this, parts[at], workspaces.local()); },
      [&](const PartReading& reading) {
        collector.add(reading, decodings[reading.part.run]);
        progress.advance();
      });
  return decodings;
}

}  // namespace listreader::tagger
