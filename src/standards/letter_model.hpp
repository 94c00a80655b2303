// How likely a spelling is as a value in its own right. "baker" reads like the other trades, and
// "bakcr" and "bkr" do not. It is an n-gram model of symbols, with Witten and Bell's smoothing.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace listreader::standards {

class LetterModel {
 public:
  explicit LetterModel(std::span<const std::u32string_view> texts);

  /// The logarithm of each text's probability, under a model of all the other texts. Each of those
  /// counts by its weight, from 0 to 1. It takes time linear in the texts.
  std::vector<float> score(std::span<const float> weights) const;

 private:
  static constexpr std::size_t kOrders = 5;

  /// A symbol after some number of others, and those others alone.
  struct Gram {
    std::uint32_t whole = 0;
    std::uint32_t context = 0;
  };

  std::vector<Gram> grams_;         // for each symbol of each text and for its end, kOrders
  std::vector<std::size_t> first_;  // of each text's grams, and then their number
  std::size_t wholes_ = 0;
  std::size_t contexts_ = 0;
};

}  // namespace listreader::standards
