// Forward-backward in probabilities, rescaled at each token. A field's label is remembered through
// the gap after it, so that a transition always joins two fields.
#include "methods/refined/tagger/lattice.hpp"

#include <algorithm>

namespace listreader::tagger {
namespace {

/// A transition is left out if it has less than this share of the probability: given the tokens
/// before it, and given all of them.
constexpr float kNegligibleSoFar = 1e-6F;
constexpr float kNegligible = 1e-5F;
/// A total below this means that the factors allow no path.
constexpr float kNoPath = 1e-32F;

/// The parts of a forward row.
enum ForwardPart : std::uint8_t {
  kInField,  // the state at the token, scaled to sum to 1 with kInGap
  kInGap,
  kClosed,    // the field is over, before the token; for kRecord, a record has begun
  kEntering,  // the transitions into each label, before the token; both on the last token's scale
  kGrowth,    // one number: from that scale to this token's
};

/// What an edge allows, as factors.
struct Passes {
  float field;       // a field runs over it
  float record;      // a record runs over it, and a field does not
  float separation;  // neither does
};

Passes passes(Edge edge) {
  const auto allows = [&](Edge kind) { return (edge & kind) != 0 ? 1.0F : 0.0F; };
  return {allows(kWithinField), allows(kWithinRecord), allows(kBetweenRecords)};
}

void rescale(Block* row, std::size_t blocks, float total) {
  const float scale = total > kNoPath ? 1 / total : 0;
  const float fresh_start = total > kNoPath ? 0 : 1;
  for (std::size_t b = 0; b < blocks; ++b) row[b].lanes = row[b].lanes * scale + fresh_start;
}

void step_forward(const Block* last, const Block* factors, Passes pass,
                  const Transitions& transitions, std::size_t width, Block* row) {
  Block* closed = row + kClosed * width;
  Block* entering = row + kEntering * width;
  const Block* start = factors + kStart * width;
  const Block* end = factors + kEnd * width;
  constexpr Floats kFields = {0, 1, 1, 1, 1, 1, 1, 1};

  Floats ending{};
  Floats all_closed{};
  for (std::size_t b = 0; b < width; ++b) {
    const Floats field = b == 0 ? last[b].lanes * kFields : last[b].lanes;
    closed[b].lanes = field * end[b].lanes + last[width + b].lanes;
    ending += closed[b].lanes * transitions.to[kRecord][b].lanes;
    all_closed += closed[b].lanes;
    entering[b].lanes = Floats{};
  }
  const float ended = sum(ending);
  const float between = pass.separation * (ended * floats(end)[kRecord] + floats(last)[kRecord]);
  const float begun = between * floats(start)[kRecord];

  add_terms(entering, width, [&](auto add) {
    add(transitions.from[kRecord], begun);
    if (pass.record == 0) return;
    for_each_above(closed, width, kNegligibleSoFar * sum(all_closed), [&](Label label) {
      // A fresh start fills the padding too.
      if (label < transitions.labels) add(transitions.from[label], floats(closed)[label]);
    });
  });

  Floats total{};
  for (std::size_t b = 0; b < width; ++b) {
    Floats field = last[b].lanes * pass.field + entering[b].lanes * start[b].lanes;
    Floats gap = closed[b].lanes * pass.record;
    if (b == 0) {
      field = field * kFields + (1 - kFields) * between;
      gap += (1 - kFields) * begun;
    }
    row[b].lanes = field * factors[b].lanes;
    row[width + b].lanes = gap * factors[width + b].lanes;
    total += row[b].lanes + row[width + b].lanes;
  }
  floats(entering)[kRecord] = between;
  floats(row + kGrowth * width)[0] = sum(total);
  rescale(row, 2 * width, sum(total));
}

/// One step of the backward pass, from a token to the one before it.
class StepBack {
 public:
  StepBack(const Transitions& transitions, std::size_t width, Table& scratch, Table* counts,
           float weight)
      : transitions_(transitions),
        width_(width),
        after_(scratch[0]),
        opens_(scratch[1]),
        closes_(scratch[1] + width_),
        counts_(counts),
        weight_(weight) {
    rescale(after_, 2 * width_, 0);
  }

  void take(const Block* last, const Block* row, const Block* factors, Passes pass, Block* out) {
    const Block* start = factors + kStart * width_;
    const Block* end = factors + kEnd * width_;
    const Block* closed = row + kClosed * width_;
    const Block* entering = row + kEntering * width_;
    const float total = find_states(row, out) * floats(row + kGrowth * width_)[0];
    const float scale = total > kNoPath ? 1 / total : 0;

    Floats leading{};
    for (std::size_t b = 0; b < 2 * width_; ++b) after_[b].lanes *= factors[b].lanes;
    for (std::size_t b = 0; b < width_; ++b) {
      opens_[b].lanes = after_[b].lanes * start[b].lanes;
      leading += opens_[b].lanes * transitions_.from[kRecord][b].lanes;
    }
    const float begun = floats(start)[kRecord] * (sum(leading) + floats(after_ + width_)[kRecord]);
    const float between = pass.separation * (floats(after_)[kRecord] + begun);
    set_first(opens_, between * floats(end)[kRecord]);

    Block* starts = out + kStart * width_;
    for (std::size_t b = 0; b < width_; ++b) {
      starts[b].lanes = entering[b].lanes * opens_[b].lanes * scale;
      closes_[b].lanes = after_[width_ + b].lanes * pass.record;
    }
    set_first(starts, floats(entering)[kRecord] * begun * scale);
    add_terms(closes_, width_, [&](auto add) {
      add(transitions_.to[kRecord], floats(opens_)[kRecord]);
      if (pass.record == 0) return;
      for_each_start(starts,
                     [&](Label label) { add(transitions_.to[label], floats(opens_)[label]); });
    });
    if (counts_ != nullptr) {
      count(closed, floats(entering)[kRecord] * floats(start)[kRecord], starts, pass,
            scale * weight_);
    }

    Floats ending{};
    Floats rest{};
    for (std::size_t b = 0; b < width_; ++b) {
      const Floats closing = end[b].lanes * closes_[b].lanes;
      out[kEnd * width_ + b].lanes = last[b].lanes * closing * scale;
      ending += closed[b].lanes * transitions_.to[kRecord][b].lanes;
      after_[b].lanes = after_[b].lanes * pass.field + closing;
      after_[width_ + b].lanes = closes_[b].lanes;
      rest += after_[b].lanes + closes_[b].lanes;
    }
    floats(out + kEnd * width_)[kRecord] = sum(ending) * floats(opens_)[kRecord] * scale;
    set_first(after_, between);
    rescale(after_, 2 * width_, sum(rest) + between);
  }

 private:
  /// Returns the sum over all paths, on the scale of the row.
  float find_states(const Block* row, Block* out) const {
    Floats total{};
    for (std::size_t b = 0; b < 2 * width_; ++b) {
      out[b].lanes = row[b].lanes * after_[b].lanes;
      total += out[b].lanes;
    }
    const float all = sum(total);
    const float scale = all > kNoPath ? 1 / all : 0;
    for (std::size_t b = 0; b < 2 * width_; ++b) out[b].lanes *= scale;
    return all;
  }

  template <typename Visit>
  void for_each_start(const Block* starts, Visit visit) const {
    for_each_above(starts, width_, kNegligible, [&](Label label) {
      if (label != kRecord) visit(label);
    });
  }

  void count(const Block* closed, float records_begun, const Block* starts, Passes pass,
             float scale) {
    const auto count_into = [&](Label label) {
      const float onwards = floats(opens_)[label] * scale;
      for (std::size_t b = 0; b < width_; ++b) {
        (*counts_)[label][b].lanes += closed[b].lanes * transitions_.to[label][b].lanes * onwards;
      }
    };
    count_into(kRecord);
    for_each_start(starts, [&](Label label) {
      if (pass.record != 0) count_into(label);
      counts_->at(label, kRecord) +=
          records_begun * transitions_.to.at(label, kRecord) * floats(opens_)[label] * scale;
    });
  }

  const Transitions& transitions_;
  std::size_t width_;
  Block* after_;   // the backward row, for fields and gaps
  Block* opens_;   // all that follows a transition into each label
  Block* closes_;  // all that follows the end of each label
  Table* counts_;
  float weight_;
};

LISTREADER_VECTORIZED void run_passes(Lattice& lattice, const Transitions& transitions,
                                      Table& forward, Table& scratch, Table* counts, float weight) {
  with_width(lattice.width(), [&](std::size_t width) {
    for (std::size_t at = 0; at < lattice.length(); ++at) {
      step_forward(forward[at], lattice.factors[at], passes(lattice.edges[at]), transitions, width,
                   forward[at + 1]);
    }
    StepBack step(transitions, width, scratch, counts, weight);
    for (std::size_t at = lattice.length(); at-- > 0;) {
      step.take(forward[at], forward[at + 1], lattice.factors[at], passes(lattice.edges[at]),
                lattice.probabilities(at));
    }
  });
}

}  // namespace

void Lattice::reset(std::size_t length, std::size_t labels) {
  labels_ = labels;
  edges.assign(length, kAnyEdge);
  factors.reshape(length, kChannels * width());
  forward_.reshape(length + 2, kGrowth * width() + 1);
  scratch_.reshape(2, 2 * width());
}

void Lattice::solve(const Transitions& transitions, Table* counts, float weight) {
  std::fill_n(forward_[0], 2 * width(), Block{});
  std::fill_n(scratch_[0], 2 * width(), Block{});
  std::fill_n(floats(forward_[0]), labels_, 1.0F);
  std::fill_n(floats(forward_[0] + width()), labels_, 1.0F);
  run_passes(*this, transitions, forward_, scratch_, counts, weight);
}

}  // namespace listreader::tagger
