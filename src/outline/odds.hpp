#pragma once

namespace listreader::outline {

/// A probability after evidence that multiplies its odds by `ratio`.
template <typename Real>
Real with_odds_times(Real probability, Real ratio) {
  const Real weight = probability * ratio;
  return weight / (weight + 1 - probability);
}

}  // namespace listreader::outline
