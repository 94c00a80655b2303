#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/sink.hpp"
#include "rdf/iri.hpp"

namespace listreader::rdf {

enum class Syntax { turtle, ntriples, nquads, trig };

/// From "turtle", "ntriples", "nquads" or "trig".
std::optional<Syntax> syntax_named(std::string_view name);

/// IRIs that start with `start` are written as `name:rest` where the syntax allows.
struct Prefix {
  std::string name;  // unused if it is taken, or is not lower-case ASCII letters
  Iri start;
};

/// Streams triples through Serd, which checks nothing itself; whatever this is given, the output
/// parses. It does not look for duplicates.
class TripleWriter {
 public:
  /// `graph` is written by the syntaxes that have graphs.
  TripleWriter(io::Sink& sink, Syntax syntax, const Iri& graph, std::vector<Prefix> prefixes = {});
  ~TripleWriter();

  void add(const Iri& subject, const Iri& predicate, const Iri& object);
  /// What RDF strings cannot hold (invalid UTF-8, NUL, U+FFFE and U+FFFF) becomes U+FFFD.
  void add_text(const Iri& subject, const Iri& predicate, std::string_view text);
  /// `language` is a tag such as de or en-GB. Anything else counts as "und", for undetermined.
  void add_text(const Iri& subject, const Iri& predicate, std::string_view text,
                std::string_view language);
  /// For any datatype but the three below.
  void add_typed(const Iri& subject, const Iri& predicate, std::string_view lexical,
                 const Iri& datatype);
  void add_integer(const Iri& subject, const Iri& predicate, std::int64_t value);
  /// Rounds to three places. Throws if `value` is not finite.
  void add_decimal(const Iri& subject, const Iri& predicate, double value);
  void add_boolean(const Iri& subject, const Iri& predicate, bool value);

  /// Ends the document, which until then may not all have reached the sink.
  void finish();
  std::size_t triple_count() const;

 private:
  class Serializer;
  std::unique_ptr<Serializer> serializer_;
};

}  // namespace listreader::rdf
