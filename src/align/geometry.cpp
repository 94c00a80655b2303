// Lines are found by the map between the two texts, and their words by aligning each line with its
// image. O(n log n) in the text, for the map.
#include "align/geometry.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <map>

#include "align/anchor.hpp"
#include "align/edit_alignment.hpp"
#include "align/skeleton.hpp"

namespace listreader::align {
namespace {

/// Some lines of one scanned page, and what they have become.
struct Passage {
  text::Range before;
  text::Range after;
};

std::vector<text::Page> with_page_breaks(const text::Document& scanned,
                                         const text::Document& plain) {
  const TextMap map(scanned, plain);
  const text::Offset size = plain.whole().end;
  std::vector<text::Page> pages;
  text::Offset begin = 0;
  for (int page = 2; page <= scanned.page_count(); ++page) {
    const text::Offset end = std::max(begin, map.map_boundary(scanned.page_range(page).begin));
    if (end == size) break;
    pages.push_back({.text = plain.slice({begin, end})});
    begin = end;
  }
  pages.push_back({.text = plain.slice({begin, size})});
  return pages;
}

std::vector<text::Range> lines_with_letters(const Skeleton& skeleton) {
  const std::u32string_view source = skeleton.source();
  std::vector<text::Range> lines;
  for (text::Offset begin = 0; begin < source.size();) {
    const text::Range line{begin, static_cast<text::Offset>(std::min(
                                      source.find_first_of(U"\n\f", begin), source.size()))};
    if (!skeleton.places(line).empty()) lines.push_back(line);
    begin = line.end + 1;
  }
  return lines;
}

/// Lines that were corrected past recognition are taken to be what stands between their neighbours.
std::vector<Passage> find_passages(const text::Document& scanned, const text::Document& plain,
                                   const std::vector<text::Range>& lines) {
  constexpr text::Offset kLongestGap = 1000;
  const TextMap map(scanned, plain);
  std::vector<std::optional<text::Range>> images(lines.size());
  tbb::parallel_for(std::size_t{0}, lines.size(),
                    [&](std::size_t i) { images[i] = map.map(lines[i]); });
  std::vector<Passage> passages;
  Passage last;
  const auto add_gap = [&](text::Offset before_end, text::Offset after_end) {
    const Passage gap{{last.before.end, before_end}, {last.after.end, after_end}};
    if (gap.after.begin < after_end && gap.before.size() <= kLongestGap &&
        gap.after.size() <= 2 * gap.before.size() && gap.before.size() <= 2 * gap.after.size()) {
      passages.push_back(gap);
    }
  };
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::optional<text::Range>& image = images[i];
    if (!image) continue;
    if (i > 0 && !images[i - 1]) add_gap(lines[i].begin, image->begin);
    last = {lines[i], *image};
    passages.push_back(last);
  }
  if (!passages.empty() && !images.back()) add_gap(scanned.whole().end, plain.whole().end);
  return passages;
}

/// What each letter of the scanned text has become.
class LetterMap {
 public:
  LetterMap(const text::Document& scanned, const text::Document& plain)
      : before_(scanned.characters()), after_(plain.characters()), images_(before_.size()) {
    const auto passages = find_passages(scanned, plain, lines_with_letters(before_));
    tbb::parallel_for(std::size_t{0}, passages.size(), [&](std::size_t i) { add(passages[i]); });
  }

  /// From the first of its letters that survives to the last; empty if none does.
  text::Range image(text::Range offsets) const {
    text::Range places = before_.places(offsets);
    while (!places.empty() && images_[places.begin].empty()) ++places.begin;
    while (!places.empty() && images_[places.end - 1].empty()) --places.end;
    if (places.empty()) return {};
    const text::Range found{images_[places.begin].begin, images_[places.end - 1].end};
    return found.begin < found.end ? after_.offsets(found) : text::Range{};
  }

 private:
  void add(const Passage& passage) {
    constexpr int kDrift = 16;
    constexpr int kWidestBand = 500;
    const text::Range from = before_.places(passage.before);
    const text::Range to = after_.places(passage.after);
    const int growth = std::abs(static_cast<int>(to.size()) - static_cast<int>(from.size()));
    const int band =
        before_.letters(from) == after_.letters(to) ? 0 : std::min(kDrift + growth, kWidestBand);
    const EditAlignment alignment = align(before_.letters(from), after_.letters(to), 0, band);
    for (text::Offset i = 0; i < from.size(); ++i) {
      const text::Range image = alignment.images[i];
      images_[from.begin + i] = {to.begin + image.begin, to.begin + image.end};
    }
  }

  Skeleton before_;
  Skeleton after_;
  std::vector<text::Range> images_;
};

/// For each page, the scanned page that most of its lines come from, or 0.
std::vector<int> source_pages(const text::Document& scanned, const text::Document& plain,
                              const LetterMap& letters) {
  std::vector<std::map<int, text::Offset>> votes(plain.page_count());
  bool related = false;
  for (const text::Range line : lines_with_letters(Skeleton(scanned.characters()))) {
    const text::Range image = letters.image(line);
    if (image.empty()) continue;
    votes[plain.position(image.begin).page - 1][scanned.position(line.begin).page] += image.size();
    related = true;
  }
  std::vector<int> sources;
  for (const auto& by_source : votes) {
    const auto most =
        std::ranges::max_element(by_source, {}, [](auto each) { return each.second; });
    const bool is_in_step = related && scanned.page_count() == plain.page_count();
    const int same_number = static_cast<int>(sources.size()) + 1;
    sources.push_back(most != by_source.end() ? most->first : is_in_step ? same_number : 0);
  }
  return sources;
}

void carry_layout(const text::Document& scanned, int source, const LetterMap& letters,
                  const text::Document& plain, int number, text::Page& page) {
  const text::Page old = scanned.page(source);
  const text::Range from = scanned.page_range(source);
  const text::Range to = plain.page_range(number);
  const auto image_on_page = [&](text::Offset start, text::Offset end) {
    const text::Range image = letters.image({from.begin + start, from.begin + end});
    return to.contains(image) && !image.empty()
               ? text::Range{image.begin - to.begin, image.end - to.begin}
               : text::Range{};
  };
  std::map<int, text::TextBox> boxes;
  for (const text::TextBox& word : old.boxes) {
    const auto [start, end] = image_on_page(word.start, word.end);
    const text::TextBox box{static_cast<int>(start), static_cast<int>(end), word.box};
    if (start < end) boxes.emplace(box.start, box);
  }
  for (const auto& [start, box] : boxes) {
    if (page.boxes.empty() || page.boxes.back().end <= start) page.boxes.push_back(box);
  }

  const std::u32string_view old_text = scanned.characters(from);
  const std::u32string_view new_text = plain.characters(to);
  std::map<int, float> indents;
  for (const text::Indent& indent : old.indents) {
    const std::size_t end = std::min(old_text.find(U'\n', indent.line_start), old_text.size());
    const text::Range image = image_on_page(indent.line_start, end);
    if (image.empty()) continue;
    // Of lines that were joined, the first has the indent.
    indents.emplace(static_cast<int>(new_text.rfind(U'\n', image.begin) + 1), indent.ems);
  }
  for (const auto& [line_start, ems] : indents) page.indents.push_back({line_start, ems});
}

}  // namespace

std::vector<text::Page> carry_geometry(const text::Document& scanned,
                                       std::vector<text::Page> pages) {
  if (pages.size() == 1 && pages[0].boxes.empty() && scanned.page_count() > 1) {
    pages = with_page_breaks(scanned, text::Document(pages));
  }
  const text::Document plain(pages);
  const LetterMap letters(scanned, plain);
  const std::vector<int> sources = source_pages(scanned, plain, letters);
  for (int number = 1; number <= plain.page_count(); ++number) {
    const int source = sources[number - 1];
    if (source == 0) continue;
    const text::Page old = scanned.page(source);
    text::Page& page = pages[number - 1];
    page.scan = old.scan;
    if (page.printed_number.empty()) page.printed_number = old.printed_number;
    if (!page.boxes.empty()) continue;
    if (page.text == old.text) {
      page = old;
      continue;
    }
    std::tie(page.width, page.height, page.unit) = std::tie(old.width, old.height, old.unit);
    page.indents.clear();
    carry_layout(scanned, source, letters, plain, number, page);
  }
  return pages;
}

}  // namespace listreader::align
