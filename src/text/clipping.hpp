#pragma once

#include <algorithm>

#include "text/position.hpp"

namespace listreader::text {

/// The part of an interval that lies within one that it overlaps.
template <typename Unit>
Interval<Unit> clipped(Interval<Unit> interval, Interval<Unit> limits) {
  return {std::max(interval.begin, limits.begin), std::min(interval.end, limits.end)};
}

}  // namespace listreader::text
