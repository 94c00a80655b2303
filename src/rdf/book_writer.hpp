// `rdf` turns a run into triples, and sends them to a store. A Mapping says what a form's fields
// are in RDF; the records, the ontology and the shapes are all written from it, so they agree.
// Start here: a book's entries are streamed one at a time, so memory does not grow with the book.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "entries/entry.hpp"
#include "form/form.hpp"
#include "io/sink.hpp"
#include "rdf/names.hpp"
#include "rdf/triple_writer.hpp"
#include "text/metadata.hpp"
#include "text/page.hpp"

namespace listreader::rdf {

/// A page without its text.
struct PageInfo {
  float width = 0;  // in `unit`; 0 without geometry
  float height = 0;
  std::string unit;
  text::Scan scan;  // only a web address reaches the RDF, never a local path
};

/// What a random sample of the rows showed.
struct Audit {
  int judged = 0;
  int right = 0;
  double accuracy = 0;
  double low = 0;  // the ends of its 95% interval
  double high = 0;
};

struct Book {
  std::string name;
  std::string series;  // or empty
  text::Metadata metadata;
  std::vector<PageInfo> pages;  // the first is page 1; may be empty if nothing is known of them
  std::string run;              // a digest of the run's records, so equal records give equal bytes
  std::string method;           // that made the run
  std::optional<Audit> audit;   // of the run
};

struct ExportOptions {
  Syntax syntax = Syntax::turtle;
  Names names;
  /// Gives every field a node with its place and confidence. Otherwise only those have one that
  /// have a box, are inherited, or whose printed text is not their value.
  bool all_fields = false;
  /// Whether another book of the series stands before it in the document.
  bool follows_book = false;

  /// What books have in common is said once in each graph.
  bool starts_graph() const {
    return !follows_book || syntax == Syntax::nquads || syntax == Syntax::trig;
  }
};

/// Streams a book's records as RDF, with no blank nodes and no triple twice (docs/rdf.md).
/// Its memory does not grow with the records. The sink and the form must outlive it.
class BookWriter final : public entries::EntryWriter {
 public:
  BookWriter(io::Sink& sink, Book book, const form::Form& form, const ExportOptions& options = {});
  ~BookWriter() override;

  void write(const entries::Entry& entry) override;
  void finish() override;
  std::size_t triple_count() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// One record's triples as Turtle, without those of its book, page and run.
std::string preview(const entries::Entry& entry, const Book& book, const form::Form& form,
                    const ExportOptions& options = {});

}  // namespace listreader::rdf
