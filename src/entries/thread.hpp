// The values that a list prints once for the entries below: its headings, and the names that its
// dittos repeat.
#pragma once

#include <vector>

#include "entries/listing.hpp"
#include "outline/scope.hpp"

namespace listreader::entries {

/// A value that is printed once for the entries below it.
struct Antecedent {
  text::Offset offset = 0;
  const Fact* field = nullptr;
  float probability = 1;
  const Item* entry = nullptr;  // if it opens an entry, and is no heading
};

/// One kind of such values in one section.
struct Thread {
  std::vector<LabelId> labels;               // that it fills
  const form::Slot* heading = nullptr;       // the field of its headings, if it has any
  std::vector<Antecedent> antecedents;       // in order
  std::vector<outline::Source> sources;      // for each of them
  std::vector<outline::Governor> governors;  // for each entry that is no heading
};

}  // namespace listreader::entries
