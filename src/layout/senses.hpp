// Finds the names of firms, the words that announce a field, and cross-references.
#pragma once

#include "layout/corpus.hpp"

namespace listreader::layout {

/// Sets each token's Sense. Needs the phrases. Linear in the tokens.
void find_senses(Corpus& corpus);

}  // namespace listreader::layout
