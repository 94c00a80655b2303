#include "rdf/dataset.hpp"

#include <cstdint>

#include "rdf/sources.hpp"
#include "rdf/vocabulary.hpp"

namespace listreader::rdf {

void write_dataset(io::Sink& sink, std::span<const PublishedBook> books, const Names& names,
                   Syntax syntax) {
  const Iri dataset = names.dataset();
  TripleWriter triples(sink, syntax, dataset,
                       {{"dcterms", kDcterms}, {"lr", kLr}, {"void", kVoid}, {"xsd", kXsd}});
  std::int64_t triple_count = 0;
  std::int64_t record_count = 0;
  for (const PublishedBook& book : books) {
    triple_count += static_cast<std::int64_t>(book.triples);
    record_count += static_cast<std::int64_t>(book.records);
  }
  triples.add(dataset, kType, kVoid / "Dataset");
  triples.add_text(dataset, kDcterms / "title", "Records read from the lists in books");
  triples.add_text(dataset, kVoid / "uriSpace", names.base().text());
  for (const Iri& vocabulary : {kLr, kOa, kProv, kSchema, kDcterms}) {
    triples.add(dataset, kVoid / "vocabulary", vocabulary);
  }
  triples.add_integer(dataset, kVoid / "triples", triple_count);
  triples.add_integer(dataset, kLr / "records", record_count);
  for (const PublishedBook& book : books) {
    triples.add(dataset, kVoid / "subset", names.graph(book.name));
  }
  for (const PublishedBook& book : books) {
    const Iri graph = names.graph(book.name);
    triples.add(graph, kType, kVoid / "Dataset");
    write_metadata(triples, graph, book.name, book.metadata);
    triples.add(graph, kVoid / "rootResource", names.book(book.name));
    triples.add_integer(graph, kVoid / "triples", static_cast<std::int64_t>(book.triples));
    triples.add_integer(graph, kLr / "records", static_cast<std::int64_t>(book.records));
  }
  triples.finish();
}

Iri write_version(io::Sink& sink, const Iri& graph, std::string_view digest) {
  Iri version = graph.companion(digest);
  TripleWriter triples(sink, Syntax::ntriples, graph);
  triples.add(graph, kLr / "version", version);
  triples.finish();
  return version;
}

}  // namespace listreader::rdf
