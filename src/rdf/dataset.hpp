#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "io/sink.hpp"
#include "rdf/names.hpp"
#include "rdf/triple_writer.hpp"
#include "text/metadata.hpp"

namespace listreader::rdf {

struct PublishedBook {
  std::string name;
  text::Metadata metadata;
  std::size_t triples = 0;
  std::size_t records = 0;
};

/// Describes the books and their graphs in VoID, to be published as Names::dataset().
void write_dataset(io::Sink& sink, std::span<const PublishedBook> books, const Names& names = {},
                   Syntax syntax = Syntax::turtle);

/// Ends a graph's Turtle with a triple that names this version of it, and returns that name.
Iri write_version(io::Sink& sink, const Iri& graph, std::string_view digest);

}  // namespace listreader::rdf
