#include "text/boxes.hpp"

#include <algorithm>

namespace listreader::text {
namespace {

// In letters.
float printed_width(std::u32string_view characters) {
  float width = 0;
  for (const char32_t character : characters) {
    const bool narrow = std::u32string_view(U" .,;:'").find(character) != std::u32string_view::npos;
    width += narrow ? 0.4F : 1.F;
  }
  return width;
}

}  // namespace

std::optional<Box> box_around(const Document& document, int page_number, int start, int end) {
  const Page& page = document.page(page_number);
  const std::u32string_view characters = document.characters(document.page_range(page_number));
  std::optional<Box> whole;
  auto word = std::partition_point(page.boxes.begin(), page.boxes.end(),
                                   [&](const TextBox& box) { return box.end <= start; });
  for (; word != page.boxes.end() && word->start < end; ++word) {
    Box part = word->box;
    const auto width_of = [&](int from, int to) {
      return from < to ? printed_width(characters.substr(from, to - from)) : 0.F;
    };
    if (word->start < start || end < word->end) {
      const float letter = (part.right - part.left) / width_of(word->start, word->end);
      part.left += letter * width_of(word->start, start);
      part.right -= letter * width_of(end, word->end);
    }
    const Box so_far = whole.value_or(part);
    whole = Box{std::min(so_far.left, part.left), std::min(so_far.top, part.top),
                std::max(so_far.right, part.right), std::max(so_far.bottom, part.bottom)};
  }
  return whole;
}

}  // namespace listreader::text
