#pragma once

#include <map>
#include <span>
#include <string>

#include "app/outline.hpp"

namespace listreader::app {

/// Kinds of heading, by the label that they fill.
using KindsByLabel = std::map<std::string, std::string>;

/// Those whose values most rows of a book carry. A section that has none of them may have lost its
/// only one.
KindsByLabel kinds_that_govern_most(std::span<const entries::Entry> entries);

/// Fills in the counts, headings and gaps of a section from its entries. Nothing records which
/// heading stands under which, so that is read from the rows that carry the values of both. A
/// heading among the `earlier` entries that still governs here is listed again.
void outline_section(SectionOutline& section, std::span<const entries::Entry> entries,
                     std::span<const entries::Entry> earlier, const KindsByLabel& expected);

/// Sets Heading::is_large.
void mark_large_headings(Outline& outline);

}  // namespace listreader::app
