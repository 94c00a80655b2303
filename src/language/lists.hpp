// The lists of words that say how the entries of a book hang together.
#pragma once

#include "language/word_list.hpp"

namespace listreader::language {

/// Words that only ever mean "as above": do., ditto, id., desgl.
const WordList& ditto_words();

/// Words for the same place or thing, some of which have other uses: same, das., aldaar, ibid.
const WordList& same_words();

/// What is added to a heading that is printed again over the rest of its list: continued, suite.
const WordList& continuation_words();

/// What may stand before a surname and belong to it: von, v., de, van der.
const WordList& name_particles();

/// What joins the partners in a firm's name (&, und), and what ends it (Co., Cie., Bros., Sons).
const WordList& firm_joints();
const WordList& firm_endings();

/// What sends the reader to another entry: see, s. auch, voyez, zie.
const WordList& cross_reference_words();

/// The headings of the parts of a register, with one list for each subject: births, baptisms...
/// They are in the plural, as the singular is often a surname or part of a chapter's title.
const WordList& register_subjects();

}  // namespace listreader::language
