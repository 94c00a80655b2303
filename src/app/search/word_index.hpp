#pragma once

#include <span>
#include <vector>

#include "entries/entry.hpp"
#include "form/form.hpp"
#include "store/words.hpp"

namespace listreader::app {

/// The words of the entries' text and values, carried ones too, in order. A surname also counts as
/// one word, since OCR splits names. Headings are left out. The cost is linear in the text.
std::vector<store::Word> index_words(std::span<const entries::Entry> entries,
                                     const form::Form& form);

}  // namespace listreader::app
