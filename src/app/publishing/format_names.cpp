#include <algorithm>
#include <array>
#include <filesystem>
#include <span>

#include "app/export.hpp"
#include "io/compression.hpp"
#include "io/error.hpp"
#include "io/strings.hpp"

namespace listreader::app {
namespace {

struct Format {
  std::string_view name;
  std::string_view extension;  // empty where none is the format's own
};

constexpr std::array<Format, 10> kFormats{{{"turtle", ".ttl"},
                                           {"ntriples", ".nt"},
                                           {"nquads", ".nq"},
                                           {"trig", ".trig"},
                                           {"csv", ".csv"},
                                           {"xlsx", ".xlsx"},
                                           {"gedcom", ".ged"},
                                           {"jsonl", ".jsonl"},
                                           {"inline", ""},
                                           {"text", ""}}};

// Other names for those extensions.
constexpr std::array<Format, 4> kAliases{
    {{"turtle", ".turtle"}, {"turtle", ".n3"}, {"jsonl", ".json"}, {"jsonl", ".ndjson"}}};

// Of formats that are not written, though a user may well hope for them.
constexpr std::array<std::string_view, 9> kForeignExtensions{
    ".xml", ".rdf", ".owl", ".jsonld", ".tsv", ".xls", ".ods", ".html", ".yaml"};

// Empty if it is none's.
std::string_view format_of_extension(std::string_view extension) {
  for (const auto formats :
       {std::span<const Format>(kFormats), std::span<const Format>(kAliases)}) {
    const auto format = std::ranges::find(formats, extension, &Format::extension);
    if (format != formats.end()) return format->name;
  }
  return {};
}

}  // namespace

void check_export_format(std::string_view format) {
  if (std::ranges::count(kFormats, format, &Format::name) > 0) return;
  throw io::UsageError(
      "unknown format '{}'; use turtle, ntriples, nquads, trig, csv, xlsx, gedcom, jsonl, inline "
      "or text",
      format);
}

std::string format_for_file(std::string_view file_name, const std::optional<std::string>& named) {
  const std::string extension = io::format_extension(file_name);
  if (extension.empty()) return named.value_or("turtle");
  const std::string implied(format_of_extension(extension));
  if (!named && implied.empty()) {
    throw io::UsageError(
        "{}: no format that is written has the extension {}; use .ttl, .nt, .nq, .trig, .csv, "
        ".xlsx, .ged or .jsonl, or name the format",
        file_name, extension);
  }
  const bool is_anothers = implied.empty() ? std::ranges::count(kForeignExtensions, extension) > 0
                                           : implied != "turtle" && implied != "trig";
  if (named == "turtle" && is_anothers) {
    throw io::UsageError("{}: {} is another format's extension; end the name in .ttl", file_name,
                         extension);
  }
  return named.value_or(implied);
}

}  // namespace listreader::app
