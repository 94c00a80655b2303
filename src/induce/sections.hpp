#pragma once

#include <vector>

#include "text/document.hpp"
#include "text/record.hpp"

namespace listreader::induce {

/// The parts of a book, found from its headings, its running heads and changes in the shape of its
/// lines. They cover the whole text in order, and each starts at the start of a line. A book has at
/// least one. A section's title is its heading or running head, and empty if it has neither.
std::vector<text::Section> find_sections(const text::Document& document);

}  // namespace listreader::induce
