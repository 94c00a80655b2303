#include "app/audit/sampling.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace listreader::app {
namespace {

constexpr text::Offset kShortestPiece = 40;  // code points
constexpr int kFewestLetters = 4;
constexpr std::size_t kRowsPerPlainest = 100;

// SplitMix64's output at that step of a fixed sequence.
std::int64_t lot_at(text::Offset offset) {
  std::uint64_t mixed = (offset + std::uint64_t{1}) * 0x9E3779B97F4A7C15;
  mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
  return static_cast<std::int64_t>((mixed ^ (mixed >> 31)) % kLots);
}

text::Offset median_size(std::span<const text::Range> rows) {
  std::vector<text::Offset> sizes(rows.size());
  std::ranges::transform(rows, sizes.begin(), &text::Range::size);
  const auto middle = sizes.begin() + std::ssize(sizes) / 2;
  std::ranges::nth_element(sizes, middle);
  return *middle;
}

// Of its words, the share that are not in lower case: names, numbers and the like.
float share_of_names(std::u32string_view words) {
  float all = 0;
  float names = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!text::is_alphanumeric(words[at]) || (at > 0 && text::is_alphanumeric(words[at - 1])))
      continue;
    ++all;
    names += text::is_upper(words[at]) || text::is_digit(words[at]) ? 1 : 0;
  }
  return names / std::max(all, 1.0F);
}

// What only one row in a hundred falls below. Half of it, while the rows are too few to tell.
float least_share_of_names(const text::Document& document, std::span<const text::Range> rows) {
  std::vector<float> shares;
  shares.reserve(rows.size());
  for (const text::Range row : rows) shares.push_back(share_of_names(document.characters(row)));
  const auto least = shares.begin() + static_cast<std::ptrdiff_t>(shares.size() / kRowsPerPlainest);
  std::ranges::nth_element(shares, least);
  return rows.size() < kRowsPerPlainest ? *least / 2 : *least;
}

// A piece is prose if, with the pieces on either side, it has fewer names than the rows have.
std::vector<text::Range> without_prose(const text::Document& document,
                                       std::span<const text::Range> pieces, float least) {
  std::vector<text::Range> kept;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const text::Range around{pieces[at - (at > 0 ? 1 : 0)].begin,
                             pieces[std::min(at + 1, pieces.size() - 1)].end};
    if (share_of_names(document.characters(around)) >= least) kept.push_back(pieces[at]);
  }
  return kept;
}

std::vector<bool> pages_of_lists(const text::Document& document,
                                 std::span<const text::Range> rows) {
  std::vector<bool> is_listed(document.page_count() + 2);
  for (const text::Range row : rows) {
    const int page = document.position(row.begin).page;
    is_listed[page - 1] = is_listed[page] = is_listed[page + 1] = true;
  }
  return is_listed;
}

// A line is one piece, unless it is long enough to hold two entries: then it is cut at spaces.
std::vector<text::Range> cut_into_pieces(std::u32string_view book, text::Range gap,
                                         text::Offset usual) {
  std::vector<text::Range> pieces;
  const auto index_of = [&](auto predicate, text::Offset from) {
    return static_cast<text::Offset>(
        std::find_if(book.begin() + from, book.begin() + gap.end, predicate) - book.begin());
  };
  for (text::Offset at = gap.begin, line_end = at; at < gap.end;) {
    if (line_end <= at) line_end = index_of(text::is_line_end, at);
    const text::Offset end =
        line_end - at < 2 * usual ? line_end : index_of(text::is_blank, at + usual);
    const text::Range piece = text::trim(book, {at, end});
    if (std::ranges::count_if(book.substr(piece.begin, piece.size()), text::is_alphanumeric) >=
        kFewestLetters) {
      pieces.push_back(piece);
    }
    at = end + 1;
  }
  return pieces;
}

}  // namespace

std::vector<Place> places_to_audit(const text::Document& document,
                                   std::span<const text::Section> sections,
                                   std::span<const text::Range> rows) {
  std::vector<Place> places;
  if (rows.empty()) return places;
  std::vector<text::Range> taken(rows.begin(), rows.end());
  for (const text::Range row : rows) places.push_back({lot_at(row.begin), row});
  for (const text::Section& section : sections) {
    if (section.excluded) taken.push_back(section.range);
  }
  taken.push_back({document.whole().end, document.whole().end});
  std::ranges::sort(taken);

  const text::Offset usual = std::max(median_size(rows), kShortestPiece);
  const std::vector<bool> is_listed = pages_of_lists(document, rows);
  const float least = least_share_of_names(document, rows);
  text::Offset end = 0;
  for (const text::Range next : taken) {
    for (const text::Range piece : without_prose(
             document, cut_into_pieces(document.characters(), {end, next.begin}, usual), least)) {
      if (is_listed[document.position(piece.begin).page]) {
        places.push_back({lot_at(piece.begin), piece});
      }
    }
    end = std::max(end, next.end);
  }
  return places;
}

}  // namespace listreader::app
