#pragma once

#include <compare>
#include <cstdint>

namespace listreader::text {

/// Code points from the start of a whole Document. Algorithms work in these.
using Offset = std::uint32_t;

/// A stretch of a Document; `end` is exclusive.
struct Range {
  Offset begin = 0;
  Offset end = 0;

  Offset size() const { return end - begin; }
  bool empty() const { return begin == end; }
  bool contains(Offset offset) const { return begin <= offset && offset < end; }
  bool contains(Range other) const { return begin <= other.begin && other.end <= end; }
  bool overlaps(Range other) const { return begin < other.end && other.begin < end; }
  friend auto operator<=>(const Range&, const Range&) = default;

  template <typename Archive>
  void serialize(Archive& archive) {
    archive(begin, end);
  }
};

/// A place as users and tables give it: a page from 1, and code points from its start.
struct Position {
  int page = 1;
  int offset = 0;

  friend auto operator<=>(const Position&, const Position&) = default;
};

/// A stretch between two positions; `end` is exclusive.
struct Span {
  Position start;
  Position end;

  friend auto operator<=>(const Span&, const Span&) = default;
};

}  // namespace listreader::text
