#include "induce/outline/lines.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>

#include "text/token.hpp"

namespace listreader::induce::outline {
namespace {

constexpr std::size_t kLongestHeading = 70;

std::u32string_view trimmed(std::u32string_view line) {
  const auto is_space = [](char32_t each) { return text::kind_of(each) == text::TokenKind::space; };
  while (!line.empty() && is_space(line.front())) line.remove_prefix(1);
  while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
  return line;
}

void read_words(Line& line) {
  std::size_t capitals = 0;
  std::size_t letters = 0;
  std::size_t longest = 0;
  bool in_word = false;
  for (const char32_t character : line.text) {
    const bool is_letter = text::kind_of(character) == text::TokenKind::word;
    if (is_letter) {
      if (!in_word) line.words.emplace_back();
      line.words.back() += fold(character);
      longest = std::max(longest, line.words.back().size());
      capitals += u_isupper(character);
      ++letters;
    }
    in_word = is_letter;
  }
  line.in_capitals = longest >= 4 && capitals * 100 >= letters * 82;  // OCR lowers a few
}

}  // namespace

char32_t fold(char32_t letter) {
  if (letter < 0x80) return letter | 0x20U;
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString parts;
  const bool composed = icu::Normalizer2::getNFDInstance(status)->getDecomposition(letter, parts);
  return u_foldCase(composed ? parts.char32At(0) : static_cast<UChar32>(letter), 0);
}

std::vector<Line> read_lines(const text::Document& document) {
  std::vector<Line> lines;
  for (int page = 1; page <= document.page_count(); ++page) {
    const text::Range range = document.page_range(page);
    const std::u32string_view characters = document.characters(range);
    int place = 0;
    bool after_blank = true;
    for (std::size_t start = 0, end = 0; start < characters.size(); start = end + 1) {
      end = std::min(characters.find(U'\n', start), characters.size());
      const std::u32string_view content = trimmed(characters.substr(start, end - start));
      if (!content.empty()) {
        const auto offset = static_cast<text::Offset>(range.begin + start);
        lines.push_back({offset, content, page, place++, after_blank});
        if (content.size() <= kLongestHeading) read_words(lines.back());
      }
      after_blank = content.empty();
    }
  }
  return lines;
}

}  // namespace listreader::induce::outline
