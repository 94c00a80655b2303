#include "rdf/book_writer.hpp"

#include <algorithm>

#include "rdf/mapping.hpp"
#include "rdf/objects.hpp"
#include "rdf/provenance.hpp"
#include "rdf/sources.hpp"
#include "rdf/vocabulary.hpp"

namespace listreader::rdf {
namespace {

/// Everything that is said of a record itself.
class RecordWriter {
 public:
  RecordWriter(io::Sink& sink, const Book& book, const form::Form& form,
               const ExportOptions& options)
      : book_(options.names.book(book.name)),
        mapping_(form, options.names),
        triples_(sink, options.syntax, options.names.graph(book.name),
                 mapping_.prefixes({{"", book_ / ""},
                                    {"book", options.names.base() / "book" / ""},
                                    {"lr", kLr},
                                    {"oa", kOa},
                                    {"prov", kProv},
                                    {"schema", kSchema},
                                    {"dcterms", kDcterms},
                                    {"rdf", kRdf},
                                    {"xsd", kXsd}})),
        objects_(triples_, mapping_, book_),
        provenance_(triples_, book, options) {}

  void write(const entries::Entry& entry) {
    const Iri topic = book_ / entry.key;
    const Iri record = topic.companion("record");
    provenance_.write(entry, topic, record, objects_.write(entry, topic, record));
  }

  TripleWriter& triples() { return triples_; }
  const Iri& form() const { return mapping_.start(); }

 private:
  Iri book_;
  Mapping mapping_;
  TripleWriter triples_;
  ObjectWriter objects_;
  ProvenanceWriter provenance_;
};

}  // namespace

struct BookWriter::Parts {
  Parts(io::Sink& sink, Book of, const form::Form& form, const ExportOptions& options)
      : book(std::move(of)), names(options.names, book), records(sink, book, form, options) {
    write_book(records.triples(), book, options.names, records.form());
    if (!options.starts_graph()) return;
    if (!book.series.empty()) write_series(records.triples(), book.series, options.names);
    write_agent(records.triples());
  }

  /// A page is described once, before the first record that needs it.
  void introduce(int page) {
    const auto index = static_cast<std::size_t>(std::max(page, 0));
    if (index >= described.size()) described.resize(index + 1);
    if (!described[index]) write_page(records.triples(), book, names, page);
    described[index] = true;
  }

  Book book;
  BookNames names;
  RecordWriter records;
  std::vector<bool> described;  // by page
};

BookWriter::BookWriter(io::Sink& sink, Book book, const form::Form& form,
                       const ExportOptions& options)
    : parts_(std::make_unique<Parts>(sink, std::move(book), form, options)) {}

BookWriter::~BookWriter() = default;

void BookWriter::write(const entries::Entry& entry) {
  for (const entries::EntryField& source : entry.inherited) parts_->introduce(source.page);
  for (int page = entry.span.start.page; page <= entry.span.end.page; ++page) {
    parts_->introduce(page);
  }
  parts_->records.write(entry);
}

void BookWriter::finish() { parts_->records.triples().finish(); }

std::size_t BookWriter::triple_count() const { return parts_->records.triples().triple_count(); }

std::string preview(const entries::Entry& entry, const Book& book, const form::Form& form,
                    const ExportOptions& options) {
  ExportOptions as_turtle = options;
  as_turtle.syntax = Syntax::turtle;
  io::StringSink sink;
  RecordWriter records(sink, book, form, as_turtle);
  records.write(entry);
  records.triples().finish();
  return sink.content();
}

}  // namespace listreader::rdf
