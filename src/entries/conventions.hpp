// What a book's dittos show of the fields that it leaves unsaid.
#pragma once

#include <span>
#include <vector>

#include "entries/dittos.hpp"

namespace listreader::entries {

struct Conventions {
  std::vector<LabelId> opening;     // those that open entries, and that the next ones repeat
  std::vector<LabelId> silent;      // those that carry down without a mark
  std::vector<LabelId> companions;  // those that an opening ditto repeats as well
  bool splits_double_names = false;
};

/// Adds to the listing's labels those that the form always carries.
Conventions learn_conventions(Listing& listing, std::span<const Ditto> dittos);

}  // namespace listreader::entries
