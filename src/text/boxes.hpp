#pragma once

#include <optional>

#include "text/document.hpp"

namespace listreader::text {

/// The smallest box that holds both.
Box enclosing(const Box& one, const Box& other);

/// The rectangle round a page's code points from `start` to `end`, if it has boxes there.
/// Part of a box is estimated from its share of the characters.
std::optional<Box> box_around(const Document& document, int page_number, int start, int end);

}  // namespace listreader::text
