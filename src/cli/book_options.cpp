#include "cli/book_options.hpp"

#include "app/books.hpp"
#include "app/forms.hpp"
#include "cli/console.hpp"
#include "formats/answer_file.hpp"
#include "io/charset.hpp"
#include "io/files.hpp"

namespace listreader::cli {

std::vector<Option> joined(std::initializer_list<std::vector<Option>> groups) {
  std::vector<Option> all;
  for (const auto& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

std::vector<Option> metadata_options() {
  return {{"title", "TEXT", "The book's title"},
          {"year", "N", "The year of its publication"},
          {"place", "TEXT", "The place that it is about"},
          {"language", "TAG", "Its language, such as de; it also guides the OCR of images"},
          {"source", "URL", "Where it came from"},
          {"licence", "TEXT", "Its licence, by name or address"}};
}

text::Metadata metadata_from(const Invocation& invocation, text::Metadata metadata) {
  const auto set = [&](const std::string& option, std::string& part) {
    if (const auto value = invocation.text(option)) part = io::normalize(*value);
  };
  set("title", metadata.title);
  set("place", metadata.place);
  set("language", metadata.language);
  set("source", metadata.source);
  set("licence", metadata.licence);
  if (const auto year = invocation.text("year")) {
    metadata.year = year->empty() ? std::nullopt : invocation.integer("year", 1, 9999);
  }
  return metadata;
}

std::vector<Option> ingest_options() {
  return joined(
      {{{"book", "NAME", "The book's name; by default the file's or the folder's"},
        {"series", "NAME", "Put it in this series, whose volumes share one form and their answers"},
        {"form", "FORM",
         "The fields of its records: a name from `form list`, or a YAML or SHACL file"},
        {"encoding", "NAME",
         "The text's encoding, such as windows-1252, if it is not UTF-8 or UTF-16"}},
       metadata_options()});
}

app::IngestOptions ingest_options_from(const Invocation& invocation) {
  app::IngestOptions options{.series = invocation.text("series"),
                             .metadata = metadata_from(invocation)};
  if (const auto name = invocation.text("book")) options.name = app::checked_name(*name);
  if (const auto form = invocation.text("form")) options.form = app::read_form(*form);
  options.reading = {invocation.text("encoding").value_or(""), options.metadata.language};
  return options;
}

std::vector<Option> export_options() {
  return {{"format", "NAME",
           "turtle, ntriples, nquads, trig, csv, xlsx, gedcom, jsonl, inline or text; by default "
           "turtle, or as the output file's extension says"},
          output_option(),
          {"min-confidence", "P", "Leave out records whose confidence is below this, from 0 to 1"},
          {"all-fields", "", "In RDF, give every field a node with its place and confidence"}};
}

app::ExportOptions export_options_from(const Invocation& invocation) {
  app::ExportOptions options{.format = app::format_for_file(invocation.text("output").value_or(""),
                                                            invocation.text("format")),
                             .min_confidence = invocation.fraction("min-confidence").value_or(0),
                             .all_fields = invocation.has("all-fields")};
  app::check_export_format(options.format);
  return options;
}

Option series_option() {
  return {"series", "NAME", "All the books of this series, in place of one"};
}

std::string book_or_series(const Invocation& invocation) {
  const std::optional<std::string> series = invocation.text("series");
  if (invocation.operands().empty() && !series) {
    throw io::UsageError("BOOK is missing; name a book, or a series with --series");
  }
  if (!invocation.operands().empty() && series) {
    throw io::UsageError("name either a book or a series, not both");
  }
  return series ? app::checked_name(*series) : invocation.book();
}

Option method_option() {
  return {"method", "NAME", "How to extract, from now on: refined (the default), hmm or regex"};
}

Option json_option() { return {"json", "", "Print JSON"}; }

Option graph_store_option() {
  return {"graph-store", "URL", "The store's Graph Store Protocol address"};
}

}  // namespace listreader::cli
