// The records of a book or a series as files.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/library.hpp"
#include "io/sink.hpp"
#include "rdf/names.hpp"

namespace listreader::app {

struct ExportOptions {
  std::string format = "turtle";
  float min_confidence = 0;  // a record is left out, whole, if it or a value is below it
  bool all_fields = false;   // in RDF, a node with its place for every field
};

/// Throws unless export_book() writes that format.
void check_export_format(std::string_view format);

/// The `named` format, or else the one that the file's extension implies: Turtle if it has none.
/// Throws if it implies none, and rather than put Turtle under another format's extension.
std::string format_for_file(std::string_view file_name, const std::optional<std::string>& named);

struct Exported {
  int records = 0;
  std::vector<std::string> needing_labels;  // the books that no answers fit
};

/// Streams the book's records, after extracting them if its run is missing or stale.
Exported export_book(Library& library, const std::string& name, const ExportOptions& options,
                     io::Sink& sink);

/// Likewise all the books of a series, by year, as one table or one document.
Exported export_series(Library& library, const std::string& series, const ExportOptions& options,
                       io::Sink& sink);

struct Preview {
  int record = 0;  // its number in the run, from 1
  std::string text;
  std::string turtle;
};

/// One record of the latest run as Turtle. Without a number it is the surest, since a book's first
/// is seldom typical.
std::optional<Preview> preview_record(Library& library, const std::string& name,
                                      std::optional<int> number);

/// The IRIs under the stored base.
rdf::Names rdf_names(Library& library);
void set_base(Library& library, const std::string& base);

}  // namespace listreader::app
