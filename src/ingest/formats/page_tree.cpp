#include "ingest/formats/page_tree.hpp"

#include <algorithm>
#include <unordered_map>

#include "io/strings.hpp"

namespace listreader::ingest {
namespace {

constexpr int kMostCellEdges = 100;

using RegionRanks = std::unordered_map<std::string, std::size_t>;

// The line's own text is what editors correct, so its words count only if they spell it.
Line line_of(PageNode& node) {
  Line line{.box = node.box};
  std::string_view rest = io::trim(node.text);
  const bool has_text = !rest.empty();
  bool glued = false;
  for (PageNode& word : node.children) {
    const std::string_view spelling = io::trim(word.text);
    if (spelling.empty()) continue;
    if (has_text && !rest.starts_with(spelling)) break;
    line.words.push_back({std::string(spelling), word.box, glued});
    if (!has_text) continue;
    rest.remove_prefix(spelling.size());
    glued = rest.size() == io::trim(rest).size();
    rest = io::trim(rest);
  }
  if (!rest.empty()) line.words = {{std::move(node.text)}};
  return line;
}

// A region's own lines. One that was transcribed whole has no box for each.
std::vector<Line> lines_of(PageNode& region) {
  std::vector<Line> lines;
  for (PageNode& child : region.children) {
    if (child.kind != PageKind::line) continue;
    lines.push_back(line_of(child));
    if (lines.back().words.empty()) lines.pop_back();
  }
  const bool has_regions =
      std::ranges::count(region.children, PageKind::region, &PageNode::kind) > 0;
  if (!lines.empty() || has_regions) return lines;
  for (std::string_view rest = io::trim(region.text); !rest.empty(); rest = io::trim(rest)) {
    lines.push_back({{{std::string(io::take_until(rest, '\n'))}}});
  }
  if (lines.size() == 1) lines[0].box = region.box;
  return lines;
}

// One line for each row, with a tab between cells.
void add_table_rows(PageNode& table, std::vector<Line>& lines) {
  std::vector<std::pair<std::pair<int, int>, PageNode*>> cells;
  for (PageNode& child : table.children) {
    if (child.cell) cells.emplace_back(*child.cell, &child);
  }
  std::ranges::sort(cells);
  std::pair previous(INT_MIN, 0);
  for (const auto& [place, cell] : cells) {
    if (place.first != previous.first) {
      lines.emplace_back();
      previous.second = 0;
    }
    append_cell(lines.back(), lines_of(*cell),
                std::clamp(place.second - previous.second, 0, kMostCellEdges));
    previous = place;
  }
}

void rank_regions(const PageNode& node, RegionRanks& ranks) {
  for (const PageNode& child : node.children) {
    if (child.kind != PageKind::order) continue;
    if (!child.id.empty()) ranks.emplace(child.id, ranks.size());
    rank_regions(child, ranks);
  }
}

using RankedLines = std::pair<std::size_t, std::vector<Line>>;

// A region that the reading order leaves out goes with its parent, or else at the end. A table
// that it leaves out goes where its first cell is listed.
void collect_regions(PageNode& region, std::size_t rank, const RegionRanks& ranks,
                     std::vector<RankedLines>& found) {
  for (const PageNode& child : region.children) {
    const auto listed = child.cell ? ranks.find(child.id) : ranks.end();
    if (listed != ranks.end()) rank = std::min(rank, listed->second);
  }
  if (const auto listed = ranks.find(region.id); listed != ranks.end()) rank = listed->second;
  found.emplace_back(rank, lines_of(region));
  add_table_rows(region, found.back().second);
  for (PageNode& child : region.children) {
    if (child.kind == PageKind::region && !child.cell) collect_regions(child, rank, ranks, found);
  }
}

}  // namespace

std::vector<Line> lines_in_reading_order(PageNode page) {
  std::vector<Line> lines;
  RegionRanks ranks;
  rank_regions(page, ranks);
  std::vector<RankedLines> regions;
  collect_regions(page, ranks.size(), ranks, regions);
  std::ranges::stable_sort(regions, {}, &RankedLines::first);
  for (RankedLines& region : regions) {
    std::ranges::move(region.second, std::back_inserter(lines));
  }
  return lines;
}

}  // namespace listreader::ingest
