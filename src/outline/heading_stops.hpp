// At which marks a heading's value ends, as the answers show: "Bakers. — Abel", "Aarau, 5000 Einw."
#pragma once

#include "outline/headings.hpp"

namespace listreader::outline {

/// Cuts each value at the first mark that ends an answer's, and that none has within it. Only a
/// bracket, or a word such as "continued", ends one without any answer.
void stop_values(const Book& book, std::span<Candidate> candidates);

}  // namespace listreader::outline
