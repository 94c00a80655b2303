// The stretches of a text that are set as a heading might be.
#pragma once

#include <span>
#include <vector>

#include "layout/corpus.hpp"

namespace listreader::outline {

struct Candidate {
  layout::Run whole;     // "BOLAS DIRECTORY"
  layout::Run value;     // "BOLAS"
  bool has_cue = false;  // the rest is a word that answers have beside a heading
};

/// Whether the line with this number does, as far as the print shows.
bool opens_paragraph(const layout::Corpus& corpus, std::size_t line);

/// Short lines that stand by themselves, with any that go on from them; words in capitals, or
/// before a dash or colon, that open a paragraph; and, where the text has lost its line breaks,
/// titles that end with a full stop. They are in order, and do not overlap. Linear in the text.
std::vector<Candidate> find_candidates(const layout::Corpus& corpus, bool mixes_cases);

/// Whether a value starts in capitals and goes on without, as "ABEL, John" does. In a book whose
/// headings do, the end of the capitals is not the end of a candidate.
bool mixes_cases(const layout::Corpus& corpus, layout::Run value);

/// A number, a letter or a sign, such as those of "IV. —" and "6°".
bool is_numbering(const layout::Corpus& corpus, layout::Index at);

/// Those of them that overlap the tokens.
std::span<const Candidate> overlapping(std::span<const Candidate> candidates, layout::Run tokens);

/// The same for the same words, whatever their case.
text::Key wording_of(const layout::Corpus& corpus, layout::Run tokens);

}  // namespace listreader::outline
