// Turns answers and sections into what the tagger learns from.
#pragma once

#include <span>
#include <vector>

#include "active/refined.hpp"
#include "tagger/tagger.hpp"

namespace listreader::active {

/// The answers of one of a corpus's sources.
struct AnsweredSource {
  const text::Document* document = nullptr;
  const std::vector<text::Answer>* answers = nullptr;
};

/// An answer's fields, with the halves of one that a page break cuts joined again.
std::vector<text::Field> whole_fields(const text::Document& document, const text::Record& record);

/// The sources are the corpus's first ones. The sections are those of the first, and cover it.
tagger::Lessons make_lessons(const tagger::Corpus& corpus, std::span<const AnsweredSource> sources,
                             std::span<const text::Section> sections);

}  // namespace listreader::active
