#pragma once

#include <string_view>
#include <vector>

#include "standards/standard_forms.hpp"

namespace listreader::rdf {

/// The concepts of a SKOS vocabulary in Turtle or N-Triples. A concept's name is the first
/// skos:prefLabel that the text gives it, and its other labels also stand for it.
std::vector<standards::AuthorityName> read_skos(std::string_view turtle,
                                                std::string_view file_name);

}  // namespace listreader::rdf
