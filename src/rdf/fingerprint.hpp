#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace listreader::rdf {

/// What a graph holds, whatever the order and syntax of its triples. Stores rewrite numbers and
/// dates (1.0 comes back as 1), so a typed value counts only as being there.
struct Fingerprint {
  std::size_t triples = 0;
  std::uint64_t sum = 0;
  /// A few triples of IRIs in SPARQL's syntax: the first ones, and then ever fewer.
  std::vector<std::string> samples;

  bool matches(const Fingerprint& other) const {
    return triples == other.triples && sum == other.sum;
  }
};

/// Streams a Turtle or N-Triples file, which messages call `name`.
Fingerprint fingerprint_of(const std::filesystem::path& file, std::string_view name);

}  // namespace listreader::rdf
