#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace listreader::test {

/// The statements of an RDF document as Raptor, an independent parser, reads them: one N-Quads
/// line each, without its " .", sorted, duplicates kept. Throws if Raptor finds any fault.
/// `syntax` is turtle, ntriples, nquads or trig.
std::vector<std::string> parse_rdf(std::string_view document, std::string_view syntax = "turtle");

}  // namespace listreader::test
