// The tagger's files speak of little else than these.
#pragma once

#include "layout/corpus.hpp"

namespace listreader::tagger {

using layout::Corpus;
using layout::Index;
using layout::Line;
using layout::Pause;
using layout::Phrase;
using layout::Prose;
using layout::Run;
using layout::Sense;
using layout::Separator;
using layout::Shape;
using layout::Word;
using layout::WordClass;
using text::Key;
using text::key_of;
using text::KeyIndex;
using text::mix;

}  // namespace listreader::tagger
