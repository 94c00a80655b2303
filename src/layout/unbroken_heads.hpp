#pragma once

#include <vector>

#include "text/document.hpp"

namespace listreader::layout {

/// So many characters without a line end are many printed lines.
inline constexpr text::Offset kUnbrokenLine = 300;

/// The running heads of pages that have lost their line breaks, with the guide words and numbers
/// beside them: "Glo GENERAL DIRECTORY. Gov 85". In order. Linear in the text.
std::vector<text::Range> find_unbroken_heads(const text::Document& document);

}  // namespace listreader::layout
