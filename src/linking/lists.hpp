// The lists of a volume, in the order in which they are linked.
#pragma once

#include <vector>

#include "linking/profile.hpp"

namespace listreader::linking {

struct List {
  std::vector<std::uint32_t> mentions;  // in the order of the book
  bool is_alphabetical = false;         // so a person is in it once, and near the same neighbours
  bool is_of_relatives = false;         // whom many records may name
};

/// Each section has a list for each kind of relative, and its own people are in alphabetical lists
/// and one of the rest. The alphabetical ones come first, by size, as they say most of a person.
std::vector<List> find_lists(const Census& census, const Volume& volume,
                             const Vocabulary& vocabulary);

}  // namespace listreader::linking
