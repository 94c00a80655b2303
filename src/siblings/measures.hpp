#pragma once

#include <vector>

#include "siblings/item_reading.hpp"
#include "siblings/web_list.hpp"

namespace listreader::siblings {

/// Shares and means over a list's items: their senses, shapes and links. Always as many, in one
/// order. `items` are the readings of two or more of them.
std::vector<float> list_measures(const WebList& list, const std::vector<ItemReading>& items);

}  // namespace listreader::siblings
