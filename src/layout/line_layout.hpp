// What a line's place among its neighbours says of it.
#pragma once

#include "layout/corpus.hpp"

namespace listreader::layout {

/// Sets each line's room, succession and start score. Needs the tokens' words and separators.
void measure_layout(Corpus& corpus);

/// Sets how much each line is like prose. Needs the phrases too.
void measure_prose(Corpus& corpus);

/// Whether a token starts a line or, where the line breaks are lost, is a name before a comma or a
/// number before such a name, with no comma leading up to it.
bool may_open_entry(const Corpus& corpus, Index at);

}  // namespace listreader::layout
