#include "text/edit_distance.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace listreader::text {

std::size_t edit_distance(std::u32string_view one, std::u32string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char32_t symbol : one) {
    std::size_t diagonal = row.front()++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t substituted = diagonal + (symbol == other[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({substituted, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace listreader::text
