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

Box enclosing(const Box& one, const Box& other) {
  return {std::min(one.left, other.left), std::min(one.top, other.top),
          std::max(one.right, other.right), std::max(one.bottom, other.bottom)};
}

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
    whole = enclosing(whole.value_or(part), part);
  }
  return whole;
}

}  // namespace listreader::text
