#pragma once

#include <algorithm>
#include <vector>

#include "text/position.hpp"

namespace listreader::text {

/// Ranges that may overlap, for asking whether any of them overlaps another.
class RangeUnion {
 public:
  explicit RangeUnion(std::vector<Range> ranges) : ranges_(std::move(ranges)) {
    std::ranges::sort(ranges_);
    for (std::size_t at = 1; at < ranges_.size(); ++at) {
      ranges_[at].end = std::max(ranges_[at].end, ranges_[at - 1].end);
    }
  }

  bool overlaps(Range range) const {
    const auto first = std::ranges::upper_bound(ranges_, range.begin, {}, &Range::end);
    return first != ranges_.end() && first->begin < range.end;
  }

 private:
  std::vector<Range> ranges_;  // in order, each reaching as far as any before it
};

}  // namespace listreader::text
