#pragma once

#include <string_view>

namespace listreader::standards {

struct SplitAddress {
  std::string_view number;  // may be empty
  std::string_view street;  // all the rest, with its town if it has one
};

/// Parts the house number from the start of an address in one piece, or else from its end: "12 Pitt
/// st., Leith", "29 and 31 Shore", "Kramgasse 152 b". An ordinal, as in "5th avenue", is no number.
SplitAddress split_address(std::string_view address);

}  // namespace listreader::standards
