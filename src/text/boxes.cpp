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

/// A transcription laid over a scan may have no line end where the scan has one.
bool starts_a_line(const TextBox& word, const TextBox& previous, std::u32string_view characters) {
  return characters.substr(0, word.start).find(U'\n', previous.end) != std::u32string_view::npos ||
         (word.box.right < previous.box.left &&
          word.box.top > (previous.box.top + previous.box.bottom) / 2);
}

}  // namespace

Box enclosing(const Box& one, const Box& other) {
  return {std::min(one.left, other.left), std::min(one.top, other.top),
          std::max(one.right, other.right), std::max(one.bottom, other.bottom)};
}

Box enclosing(std::span<const Box> boxes) {
  Box whole = boxes.front();
  for (const Box& box : boxes) whole = enclosing(whole, box);
  return whole;
}

std::vector<Box> line_boxes(const Document& document, int page_number, int start, int end) {
  const std::span<const TextBox> words = document.boxes(page_number);
  const std::u32string_view characters = document.characters(document.page_range(page_number));
  std::vector<Box> lines;
  auto word = std::partition_point(words.begin(), words.end(),
                                   [&](const TextBox& box) { return box.end <= start; });
  for (; word != words.end() && word->start < end; ++word) {
    Box part = word->box;
    const auto width_of = [&](int from, int to) {
      return from < to ? printed_width(characters.substr(from, to - from)) : 0.F;
    };
    if (word->start < start || end < word->end) {
      const float letter = (part.right - part.left) / width_of(word->start, word->end);
      part.left += letter * width_of(word->start, start);
      part.right -= letter * width_of(end, word->end);
    }
    if (lines.empty() || starts_a_line(*word, *std::prev(word), characters)) lines.push_back(part);
    lines.back() = enclosing(lines.back(), part);
  }
  return lines;
}

}  // namespace listreader::text
