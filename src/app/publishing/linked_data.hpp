// Stored runs, standard values and people as RDF.
#pragma once

#include "app/publishing/selection.hpp"
#include "rdf/book_writer.hpp"

namespace listreader::app {

rdf::Book describe_for_rdf(store::Transaction& transaction, const store::Book& book,
                           const store::Run& run);

/// One document with each book's graph, and then the standard values and the people of its records.
/// Returns the number of records.
int write_linked_data(store::Transaction& transaction, const Selection& selection,
                      const ExportOptions& options, io::Sink& sink);

// Each of those graphs by itself, as Turtle.

/// Returns the number of records.
int write_book_graph(store::Transaction& transaction, const BookRun& book, io::Sink& sink);
void write_values_graph(store::Transaction& transaction, const Selection& selection,
                        io::Sink& sink);
void write_people_graph(store::Transaction& transaction, const Selection& selection,
                        io::Sink& sink);

}  // namespace listreader::app
