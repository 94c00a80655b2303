#include "standards/letter_model.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

#include "text/key.hpp"

namespace listreader::standards {

LetterModel::LetterModel(std::span<const std::u32string_view> texts) {
  text::KeyIndex wholes;
  text::KeyIndex contexts;
  for (const std::u32string_view symbols : texts) {
    first_.push_back(grams_.size());
    for (std::size_t at = 0; at <= symbols.size(); ++at) {
      const char32_t symbol = at < symbols.size() ? symbols[at] : 0;
      text::Key context = 1;
      for (std::size_t order = 0; order < kOrders; ++order) {
        grams_.push_back({wholes.insert(text::mix(context, symbol)), contexts.insert(context)});
        context = text::mix(context, at > order ? symbols[at - order - 1] : 0);
      }
    }
  }
  first_.push_back(grams_.size());
  wholes_ = wholes.size() + 1;
  contexts_ = contexts.size() + 1;
}

std::vector<float> LetterModel::score(std::span<const float> weights) const {
  struct Context {
    float uses = 0;
    float kinds = 0;  // of symbols that follow it
  };
  std::vector<float> uses(wholes_);
  std::vector<Context> contexts(contexts_);
  for (std::size_t text = 0; text < weights.size(); ++text) {
    for (std::size_t at = first_[text]; at < first_[text + 1]; ++at) {
      const auto [whole, context] = grams_[at];
      contexts[context].uses += weights[text];
      contexts[context].kinds += std::clamp(1 - uses[whole], 0.0F, weights[text]);
      uses[whole] += weights[text];
    }
  }
  constexpr float kAnySymbol = 1.0F / 24;
  constexpr float kNovelty = 2;  // Witten and Bell's weight of the unseen is too low for names
  std::vector<float> scores(weights.size());
  tbb::parallel_for(std::size_t{0}, weights.size(), [&](std::size_t text) {
    const float own = weights[text];
    for (std::size_t at = first_[text]; at < first_[text + 1]; at += kOrders) {
      float probability = kAnySymbol;
      for (const auto [whole, context] : std::span(grams_).subspan(at, kOrders)) {
        const float others = std::max(uses[whole] - own, 0.0F);
        const float kinds =
            contexts[context].kinds - std::min(uses[whole], 1.0F) + std::min(others, 1.0F);
        const float unseen = kNovelty * std::max(kinds, 1.0F);
        probability = (others + unseen * probability) /
                      (std::max(contexts[context].uses - own, 0.0F) + unseen);
      }
      scores[text] += std::log(probability);
    }
  });
  return scores;
}

}  // namespace listreader::standards
