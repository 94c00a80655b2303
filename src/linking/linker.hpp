// Decides which mentions are one person, with no labels.
//
// The lists of a series are gone through in the order of time. Each mention is compared with the
// few people found so far whom it may be (blocking.hpp, comparison.hpp). The weights of the
// evidence are fitted to the list by EM (weights.hpp), in which its mentions compete for those
// people (assignment.hpp) and take a hint from where their neighbours were found. So the cost is
// linear in the mentions.
#pragma once

#include <vector>

#include "linking/profile.hpp"

namespace listreader::linking {

/// Between two mentions, by their places in the census.
struct Link {
  std::uint32_t known = 0;
  std::uint32_t newcomer = 0;
  float probability = 0;  // that the newcomer is the person who has the known mention
  bool is_made = false;
};

struct Linkage {
  /// Those that were made form no cycle. The others were likely enough to ask the user about.
  std::vector<Link> links;
  /// For each mention, its list if a person stands only once in that, or else 0.
  std::vector<std::uint32_t> lists;
};

Linkage link(const Census& census, const StandardOf& standard_of);

}  // namespace listreader::linking
