// The few spellings that each one may have come from. They are sought among a bounded number of the
// most used, so the time is linear in the spellings.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "standards/letters.hpp"

namespace listreader::standards {

/// For each spelling, the places of others in which nearly all its symbols occur in order.
std::vector<std::vector<std::uint32_t>> find_candidates(std::span<const Letters> spellings,
                                                        std::span<const float> uses);

}  // namespace listreader::standards
