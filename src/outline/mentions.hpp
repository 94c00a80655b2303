// Prose sets many words in capitals that head nothing: "THE CHURCH is a noble structure".
#pragma once

#include "outline/heading_traits.hpp"

namespace listreader::outline {

/// Makes it unlikely that a place is a heading where prose only mentions it, unless that is how the
/// book sets its places.
void doubt_mentions(const layout::Corpus& corpus, const TraitReader& reader, const form::Slot* kind,
                    std::span<Heading> headings);

}  // namespace listreader::outline
