#include "rdf/sources.hpp"

#include <fmt/core.h>
#include <strings.h>

#include <utility>

#include "rdf/vocabulary.hpp"

namespace listreader::rdf {
namespace {

bool is_local_path(std::string_view text) {
  for (const std::string_view start : {"/", "~/", "./", "../", "\\", "file:"}) {
    if (text.size() >= start.size() && strncasecmp(text.data(), start.data(), start.size()) == 0) {
      return true;
    }
  }
  return text.size() > 2 && text[1] == ':' && (text[2] == '\\' || text[2] == '/');
}

/// A web address as a link, and a citation as text.
void add_reference(TripleWriter& triples, const Iri& subject, const Iri& property,
                   std::string_view reference) {
  if (reference.empty() || is_local_path(reference)) return;
  const std::string_view first_word = reference.substr(0, reference.find_first_of(" \t\n"));
  const std::optional<Iri> address = Iri::from_web_address(first_word);
  if (!address) {
    triples.add_text(subject, property, reference);
  } else if (first_word == reference) {
    triples.add(subject, property, *address);
  } else {
    triples.add_text(subject, property,
                     address->text() + std::string(reference.substr(first_word.size())));
  }
}

void write_audit(TripleWriter& triples, const Iri& run, const Audit& audit) {
  const Iri subject = run.companion("audit");
  triples.add(run, kLr / "audit", subject);
  triples.add(subject, kType, kLr / "Audit");
  triples.add_integer(subject, kLr / "rowsJudged", audit.judged);
  triples.add_integer(subject, kLr / "rowsRight", audit.right);
  triples.add_decimal(subject, kLr / "rowAccuracy", audit.accuracy);
  triples.add_decimal(subject, kLr / "lowerBound", audit.low);
  triples.add_decimal(subject, kLr / "upperBound", audit.high);
}

}  // namespace

BookNames::BookNames(const Names& names, const Book& of)
    : book(names.book(of.name)), run(book / ("run-" + of.run)) {}

Iri BookNames::page(int number) const { return book / fmt::format("page-{}", number); }

const PageInfo* page_info(const Book& book, int number) {
  return number >= 1 && std::cmp_less_equal(number, book.pages.size()) ? &book.pages[number - 1]
                                                                       : nullptr;
}

void write_metadata(TripleWriter& triples, const Iri& subject, std::string_view name,
                    const text::Metadata& metadata) {
  triples.add_text(subject, kDcterms / "identifier", name);
  triples.add_text(subject, kDcterms / "title", metadata.title.empty() ? name : metadata.title);
  add_reference(triples, subject, kDcterms / "source", metadata.source);
  add_reference(triples, subject, kDcterms / "license", metadata.licence);
  if (!metadata.language.empty()) {
    triples.add_text(subject, kDcterms / "language", metadata.language);
  }
  if (!metadata.place.empty()) triples.add_text(subject, kDcterms / "spatial", metadata.place);
  if (metadata.year && *metadata.year > 0) {
    triples.add_typed(subject, kDcterms / "date", fmt::format("{:04}", *metadata.year),
                      kXsd / "gYear");
  }
}

void write_series(TripleWriter& triples, std::string_view series, const Names& names) {
  triples.add(names.series(series), kType, kLr / "Series");
  triples.add_text(names.series(series), kDcterms / "title", series);
}

void write_agent(TripleWriter& triples) {
  const Iri agent = kLr / "ListReader";
  triples.add(agent, kType, kProv / "Agent");
  triples.add_text(agent, kSchema / "name", "ListReader", "en");
}

void write_book(TripleWriter& triples, const Book& book, const Names& names, const Iri& form) {
  const BookNames own(names, book);
  triples.add(own.book, kType, kLr / "Book");
  triples.add(own.book, kType, kSchema / "Book");
  triples.add(own.book, kType, kSchema / "ArchiveComponent");  // PiCo's class for any source
  triples.add_text(own.book, kSchema / "name",
                   book.metadata.title.empty() ? book.name : book.metadata.title,
                   book.metadata.language);
  write_metadata(triples, own.book, book.name, book.metadata);
  triples.add(own.book, kLr / "run", own.run);
  if (!book.series.empty()) triples.add(own.book, kDcterms / "isPartOf", names.series(book.series));
  triples.add(own.run, kType, kLr / "Run");
  triples.add(own.run, kType, kProv / "Activity");
  triples.add(own.run, kProv / "used", own.book);
  triples.add(own.run, kProv / "wasAssociatedWith", kLr / "ListReader");
  triples.add(own.run, kLr / "form", form);
  if (!book.method.empty()) triples.add_text(own.run, kLr / "method", book.method);
  if (book.audit) write_audit(triples, own.run, *book.audit);
}

void write_page(TripleWriter& triples, const Book& book, const BookNames& names, int number) {
  const Iri page = names.page(number);
  triples.add(page, kType, kLr / "Page");
  triples.add(page, kDcterms / "isPartOf", names.book);
  triples.add_integer(page, kLr / "pageNumber", number);
  const PageInfo* info = page_info(book, number);
  if (info == nullptr) return;
  if (info->width > 0 && info->height > 0) {
    triples.add_decimal(page, kLr / "width", info->width);
    triples.add_decimal(page, kLr / "height", info->height);
    if (!info->unit.empty()) triples.add_text(page, kLr / "unit", info->unit);
  }
  if (const auto scan = Iri::from_web_address(info->scan.location)) {
    triples.add(page, kLr / "scan", *scan);
    if (info->scan.leaf > 0) triples.add_integer(page, kLr / "leaf", info->scan.leaf);
  }
}

}  // namespace listreader::rdf
