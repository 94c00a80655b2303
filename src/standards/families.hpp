// The trees of standard_forms.hpp, over spellings that all differ in their letters.
#pragma once

#include <cstdint>
#include <vector>

#include "standards/letters.hpp"

namespace listreader::standards {

struct Population {
  std::vector<Letters> letters;
  std::vector<float> uses;         // 0 for a name of the authority that is never printed so
  std::vector<bool> is_authority;  // those are always roots
  bool expands_initials = true;
};

struct Descent {
  std::uint32_t root = 0;
  float confidence = 1;  // that it comes from the root, or that a root comes from no other
};

std::vector<Descent> find_families(const Population& population);

}  // namespace listreader::standards
