// What is claimed of a series' records beyond their print: which standard values they have, and who
// they are. Each is a graph of its own, so the books' graphs stay as they are when a claim changes.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "formats/volume.hpp"
#include "rdf/book_writer.hpp"

namespace listreader::rdf {

/// Points from each object to the concepts of its values, and ends with the concepts that were
/// used, each with the spellings that were met. The sink and the form must outlive it.
std::unique_ptr<formats::VolumeWriter> values_writer(io::Sink& sink, std::string_view series,
                                                     const form::Form& form,
                                                     const ExportOptions& options);

/// One person as one record shows them.
struct Observation {
  std::string book;
  std::string key;     // of the record
  std::string object;  // as in formats::Link
  std::string name;
  std::optional<float> probability;  // that it belongs with the others; none for the first
  bool is_left_out = false;          // its record is not in the export
  bool is_of_first_topic = true;     // as all are, unless the record mixes record types
};

/// Each person as a reconstruction from observations. The sink must outlive it.
class PeopleWriter {
 public:
  PeopleWriter(io::Sink& sink, std::string_view series, std::span<const std::string> books,
               const ExportOptions& options);

  /// From all the person's observations, in the order of time. False, and nothing is written, if
  /// all are left out.
  bool write(std::string_view person, std::span<const Observation> observations);
  /// Keeps the IRI of someone who was found to be part of another person.
  void write_replaced(std::string_view former, std::string_view person);
  void finish() { triples_.finish(); }

 private:
  Iri iri_of(const Observation& observation) const;

  Names names_;
  Iri people_;
  Iri linking_;
  TripleWriter triples_;
};

}  // namespace listreader::rdf
