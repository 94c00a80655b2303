// Books, their pages and their runs: what records are derived from.
#pragma once

#include <optional>
#include <string_view>

#include "rdf/book_writer.hpp"
#include "rdf/triple_writer.hpp"
#include "text/metadata.hpp"

namespace listreader::rdf {

/// The IRIs of one book's parts.
struct BookNames {
  BookNames(const Names& names, const Book& of);
  Iri page(int number) const;

  Iri book;
  Iri run;
};

/// The title, year, place, language, source and licence. A local path is left out.
void write_metadata(TripleWriter& triples, const Iri& subject, std::string_view name,
                    const text::Metadata& metadata);

/// The series that books are part of.
void write_series(TripleWriter& triples, std::string_view series, const Names& names);

/// ListReader itself, with which every run and linking is associated.
void write_agent(TripleWriter& triples);

/// The book and its run.
void write_book(TripleWriter& triples, const Book& book, const Names& names, const Iri& form);

void write_page(TripleWriter& triples, const Book& book, const BookNames& names, int number);

/// Null if nothing is known of the page.
const PageInfo* page_info(const Book& book, int number);

}  // namespace listreader::rdf
