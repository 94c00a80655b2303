#include "ingest/books/metadata_file.hpp"

#include <yaml-cpp/yaml.h>

#include <map>
#include <utility>

#include "ingest/books/archive_item.hpp"
#include "ingest/format.hpp"
#include "ingest/names.hpp"
#include "ingest/numbers.hpp"
#include "io/charset.hpp"
#include "io/json_depth.hpp"
#include "io/strings.hpp"

namespace listreader::ingest {
namespace {

constexpr std::size_t kMaxMetadataBytes = std::size_t{64} << 20;
constexpr std::size_t kMaxMetadataDepth = 100;

// By key, in lower case. Of a list the first item counts, or all if they are languages.
using MetadataValues = std::map<std::string, std::string>;

void add_value(MetadataValues& values, std::string_view name, const std::string& value) {
  const auto [entry, is_new] = values.emplace(io::ascii_lower(name), value);
  if (!is_new && entry->first.starts_with("lang")) entry->second += '+' + value;
}

std::string read_small_file(const Place& file) {
  return io::to_text(io::read_file(file.path, kMaxMetadataBytes), file.shown());
}

MetadataValues json_values(const nlohmann::json& object) {
  MetadataValues values;
  if (!object.is_object()) return values;
  for (const auto& [key, whole] : object.items()) {
    if (whole.is_object()) continue;
    for (const auto& value : whole) {  // a single value counts as a list of one
      if (value.is_string()) add_value(values, key, value.get<std::string>());
      if (value.is_number()) add_value(values, key, value.dump());
    }
  }
  return values;
}

MetadataValues yaml_values(const std::string& content, const Place& file) {
  MetadataValues values;
  try {
    const YAML::Node map = YAML::Load(content);
    if (!map.IsMap() && !map.IsNull()) {
      throw io::Error(
          "{}: not a list of keys and values; write lines such as 'title: Parish register'",
          file.shown());
    }
    for (const auto& entry : map) {
      if (entry.second.IsScalar()) add_value(values, entry.first.Scalar(), entry.second.Scalar());
      if (!entry.second.IsSequence()) continue;
      for (const YAML::Node& item : entry.second) {
        if (item.IsScalar()) add_value(values, entry.first.Scalar(), item.Scalar());
      }
    }
  } catch (const YAML::Exception& error) {
    throw io::Error(
        "{}: line {}: bad YAML, {}; mend it, and put a value that holds a colon in quotes",
        file.shown(), error.mark.line + 1, to_printable(error.msg));
  }
  return values;
}

}  // namespace

Description& Description::complete(const Description& more) {
  const text::Metadata known = std::exchange(metadata, more.metadata);
  metadata.update(known);
  if (encoding.empty()) encoding = more.encoding;
  if (file.empty()) file = more.file;
  return *this;
}

Options Description::applied_to(Options options) const {
  if (!encoding.empty()) options.encoding = encoding;
  if (options.language.empty()) options.language = metadata.language;
  if (!file.empty()) options.metadata_file = file;
  return options;
}

std::optional<Place> find_metadata_file(const Place& folder, const std::string& stem) {
  for (const char* extension : {".json", ".yaml", ".yml"}) {
    Place file = folder / (stem + extension);
    if (!file.is_file()) continue;
    const Format format = format_of(file.input());
    if (format != Format::ocr_json && format != Format::archive) return file;
  }
  return std::nullopt;
}

nlohmann::json read_json_file(const Place& file) {
  const std::string content = read_small_file(file);
  if (io::json_depth(content) > kMaxMetadataDepth) {
    throw io::Error("{}: nested over {} deep; keep only the book's metadata", file.shown(),
                    kMaxMetadataDepth);
  }
  try {
    return nlohmann::json::parse(content, nullptr, true, true);
  } catch (const nlohmann::json::exception& error) {
    const std::string_view cause = error.what();
    throw io::Error("{}: bad JSON, {}; mend it", file.shown(),
                    to_printable(cause.substr(cause.find(' ') + 1, 200)));
  }
}

Description read_description(const Place& folder, const std::string& stem) {
  const auto file = find_metadata_file(folder, stem);
  if (!file) return {};
  MetadataValues values = file->path.extension() == ".json"
                              ? json_values(read_json_file(*file))
                              : yaml_values(read_small_file(*file), *file);
  const auto value = [&](const char* key, const char* synonym) {
    return to_printable(io::trim(values[values[key].empty() ? synonym : key]));
  };
  const std::optional<int> year = year_in(value("year", "date"));
  if (!year && !io::trim(values["year"]).empty()) {
    throw io::Error("{}: the year '{}' is not a year; write four digits", file->shown(),
                    value("year", "date"));
  }
  const std::string encoding = value("encoding", "charset");
  if (!encoding.empty() && !io::is_encoding(encoding)) {
    throw io::Error("{}: unknown encoding '{}'; use a name such as windows-1252 or latin1",
                    file->shown(), encoding);
  }
  return {{value("title", "title"), year, value("place", "place"), value("language", "lang"),
           value("source", "url"), value("licence", "license")},
          encoding,
          to_printable(file->path.filename().native())};
}

Description description_beside(const Place& place) {
  const Place folder = place.parent();
  if (place.is_folder()) return read_description(folder, place.path.filename());
  return read_description(folder, stem_of(place.path))
      .complete({read_item_metadata(folder, base_name_of(place.path))});
}

std::optional<int> year_in(std::string_view date) {
  for (std::size_t at = date.find_first_of(io::kDigits); at < date.size();) {
    const std::size_t end = std::min(date.find_first_not_of(io::kDigits, at), date.size());
    if (end - at == 4 || end - at == 8) return whole_number_in(date.substr(at, 4));
    at = date.find_first_of(io::kDigits, end);
  }
  return std::nullopt;
}

}  // namespace listreader::ingest
