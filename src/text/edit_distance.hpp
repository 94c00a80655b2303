#pragma once

#include <cstddef>
#include <string_view>

namespace listreader::text {

/// Levenshtein's distance, in time O(one × other).
std::size_t edit_distance(std::u32string_view one, std::u32string_view other);

}  // namespace listreader::text
