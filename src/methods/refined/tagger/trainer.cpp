// The gradient is the difference between two solutions of the lattice: one held to what is known
// and one free. So the tokens round an answer, whose states are unknown, can be its context.
#include "methods/refined/tagger/trainer.hpp"

#include <algorithm>

namespace listreader::tagger {

void find_gradient(Lattice& held, Lattice& free, const Transitions& transitions, float weight,
                   Table& transition_gradient) {
  held.solve(transitions, &transition_gradient, weight);
  free.solve(transitions, &transition_gradient, -weight);
  for (std::size_t at = 0; at < held.length(); ++at) {
    Block* gradient = held.probabilities(at);
    for (std::size_t b = 0; b < kChannels * held.width(); ++b) {
      gradient[b].lanes = (gradient[b].lanes - free.probabilities(at)[b].lanes) * weight;
    }
  }
}

Observation Trainer::thin_out(const Observation& observation) {
  const auto threshold = static_cast<Key>(256 * settings_.dropout);
  std::array<std::uint8_t, kMostFeatures + sizeof(Key)> bytes;  // one for each feature
  for (std::size_t at = 0; at < observation.rows.ends[kGroups]; at += sizeof(Key)) {
    const Key bits = random();
#pragma GCC unroll 8
    for (std::size_t byte = 0; byte < sizeof(Key); ++byte) bytes[at + byte] = bits >> 8 * byte;
  }
  std::size_t drawn = 0;
  const auto keep_or_drop = [&](std::uint32_t row) {
    return row * static_cast<std::uint32_t>(bytes[drawn++] >= threshold);
  };
  return {observation.rows.filter(keep_or_drop), observation.prior};
}

void Trainer::visit(const Example& example, float rate) {
  const std::size_t length = example.tokens.size();
  free_.reset(length, model_.labels());
  held_.reset(length, model_.labels());
  const std::size_t width = free_.width();
  thinned_.resize(length);
  for (std::size_t at = 0; at < length; ++at) {
    thinned_[at] = thin_out(example.tokens[at]);
    model_.score(thinned_[at], 1 / (1 - settings_.dropout), free_.factors[at]);
    apply(masks_[Masks::kAnything], width, free_.factors[at]);
    std::copy_n(free_.factors[at], kChannels * width, held_.factors[at]);
    apply(masks_[example.known[at].mask], width, held_.factors[at]);
    held_.edges[at] = example.known[at].edge;
  }
  TransitionModel& transitions = model_.transitions();
  find_gradient(held_, free_, transitions.factors(), example.weight, transitions.gradient());
  for (std::size_t at = 0; at < length; ++at)
    model_.step(thinned_[at], held_.probabilities(at), rate);
}

void Trainer::train(std::span<const Example* const> visits, float rate) {
  std::vector<std::pair<Key, std::size_t>> lots;
  const Key round = mix(settings_.seed, ++rounds_, 0);
  for (std::size_t at = 0, repeats = 0; at < visits.size(); ++at) {
    repeats = at > 0 && visits[at] == visits[at - 1] ? repeats + 1 : 0;
    lots.emplace_back(mix(mix(round, visits[at]->place, 0), repeats, 0), at);
  }
  std::ranges::sort(lots);
  // A step of the transitions costs about as much as this many tokens do.
  const std::size_t batch = model_.labels() * model_.labels() / 16;
  std::size_t tokens = 0;
  for (std::size_t at = 0; at < visits.size(); ++at) {
    const float done = static_cast<float>(at) / static_cast<float>(visits.size());
    const float current = rate * (1 - (1 - settings_.last_rate) * done);
    const Example& example = *visits[lots[at].second];
    lot_ = lots[at].first;
    draws_ = 0;
    visit(example, current);
    tokens += example.tokens.size();
    if (tokens < batch) continue;
    model_.transitions().step(settings_.transition_rate * current);
    tokens = 0;
  }
}

}  // namespace listreader::tagger
