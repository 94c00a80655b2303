// Boxes, and what is measured from them.
#pragma once

#include <vector>

#include "text/page.hpp"

namespace listreader::ingest {

inline bool is_empty(const text::Box& box) {
  return box.right <= box.left && box.bottom <= box.top;
}
inline float height_of(const text::Box& box) { return box.bottom - box.top; }
inline float middle_of(const text::Box& box) { return (box.top + box.bottom) / 2; }

/// The box round both. An empty box counts for nothing.
text::Box united(const text::Box& one, const text::Box& other);

/// The box with these opposite corners.
text::Box box_between(float x1, float y1, float x2, float y2);

/// 0 if there are no values.
float median(std::vector<float> values);

}  // namespace listreader::ingest
