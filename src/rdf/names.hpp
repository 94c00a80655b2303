#pragma once

#include <string_view>

#include "rdf/iri.hpp"

namespace listreader::rdf {

inline constexpr std::string_view kDefaultBase = "urn:listreader:";

/// The IRIs of a library. Different names always give different IRIs.
class Names {
 public:
  /// Throws if `base` cannot start IRIs. One that ends in none of '/', '#' and ':' gains a slash.
  explicit Names(std::string_view base);
  Names() : Names(kDefaultBase) {}

  const Iri& base() const { return base_; }
  Iri book(std::string_view name) const { return base_ / "book" / name; }
  Iri series(std::string_view name) const { return base_ / "series" / name; }
  Iri form(std::string_view name) const { return base_ / "form" / name; }
  /// The named graph that holds a book.
  Iri graph(std::string_view book_name) const { return base_ / "graph" / book_name; }
  /// The named graphs that hold a series' standard values and its people.
  Iri values_graph(std::string_view series_name) const { return series(series_name) / "values"; }
  Iri people_graph(std::string_view series_name) const { return series(series_name) / "people"; }
  /// The named graph that holds our vocabulary.
  Iri vocabulary_graph() const { return base_ / "vocabulary"; }
  /// All the books together, and the named graph that describes them.
  Iri dataset() const { return base_ / "dataset"; }

 private:
  Iri base_;
};

}  // namespace listreader::rdf
