#include "text/page.hpp"

#include <algorithm>

namespace listreader::text {

std::optional<Box> box_around(const Page& page, int start, int end) {
  std::optional<Box> whole;
  auto word = std::partition_point(page.boxes.begin(), page.boxes.end(),
                                   [&](const TextBox& box) { return box.end <= start; });
  for (; word != page.boxes.end() && word->start < end; ++word) {
    Box part = word->box;
    const float character_width = (part.right - part.left) / std::max(word->end - word->start, 1);
    part.left += character_width * std::max(start - word->start, 0);
    part.right -= character_width * std::max(word->end - end, 0);
    const Box so_far = whole.value_or(part);
    whole = Box{std::min(so_far.left, part.left), std::min(so_far.top, part.top),
                std::max(so_far.right, part.right), std::max(so_far.bottom, part.bottom)};
  }
  return whole;
}

}  // namespace listreader::text
