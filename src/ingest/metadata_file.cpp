#include "ingest/metadata_file.hpp"

#include <yaml-cpp/yaml.h>

#include <map>
#include <nlohmann/json.hpp>

#include "ingest/names.hpp"
#include "ingest/numbers.hpp"
#include "io/charset.hpp"
#include "io/json_depth.hpp"
#include "io/strings.hpp"

namespace listreader::ingest {
namespace {

constexpr std::size_t kMaxMetadataBytes = std::size_t{64} << 20;
constexpr std::size_t kMaxMetadataDepth = 100;

// By key, in lower case. Of a list, the first item counts.
using MetadataValues = std::map<std::string, std::string>;

MetadataValues json_values(const std::string& content, const Place& file) {
  if (io::json_depth(content) > kMaxMetadataDepth) {
    throw io::Error("{}: nested over {} deep; keep only the book's metadata", file.shown(),
                    kMaxMetadataDepth);
  }
  MetadataValues values;
  try {
    const auto object = nlohmann::json::parse(content, nullptr, true, true);
    if (!object.is_object()) return values;
    for (const auto& [key, whole] : object.items()) {
      const auto& value = whole.is_array() && !whole.empty() ? whole.front() : whole;
      if (value.is_string()) values[io::ascii_lower(key)] = value.get<std::string>();
      if (value.is_number()) values[io::ascii_lower(key)] = value.dump();
    }
  } catch (const nlohmann::json::exception& error) {
    const std::string_view cause = error.what();
    throw io::Error("{}: bad JSON, {}; mend it", file.shown(),
                    to_printable(cause.substr(cause.find(' ') + 1, 200)));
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
      const YAML::Node value =
          entry.second.IsSequence() && entry.second.size() > 0 ? entry.second[0] : entry.second;
      if (value.IsScalar()) values[io::ascii_lower(entry.first.Scalar())] = value.Scalar();
    }
  } catch (const YAML::Exception& error) {
    throw io::Error(
        "{}: line {}: bad YAML, {}; mend it, and put a value that holds a colon in quotes",
        file.shown(), error.mark.line + 1, to_printable(error.msg));
  }
  return values;
}

}  // namespace

std::optional<Place> find_metadata_file(const Place& folder, const std::string& stem) {
  for (const char* extension : {".json", ".yaml", ".yml"}) {
    if (Place file = folder / (stem + extension); file.is_file()) return file;
  }
  return std::nullopt;
}

text::Metadata read_metadata(const Place& folder, const std::string& stem) {
  const auto file = find_metadata_file(folder, stem);
  if (!file) return {};
  const std::string content =
      io::normalize(io::decode(io::read_file(file->path, kMaxMetadataBytes), file->shown()));
  MetadataValues values =
      file->path.extension() == ".json" ? json_values(content, *file) : yaml_values(content, *file);
  const auto value = [&](const char* key, const char* synonym) {
    return to_printable(io::trim(values[values[key].empty() ? synonym : key]));
  };
  const std::optional<int> year = year_in(value("year", "date"));
  if (!year && !io::trim(values["year"]).empty()) {
    throw io::Error("{}: the year '{}' is not a year; write four digits", file->shown(),
                    value("year", "date"));
  }
  return {value("title", "title"), year,
          value("place", "place"), value("language", "lang"),
          value("source", "url"),  value("licence", "license")};
}

text::Metadata completed(const text::Metadata& known, text::Metadata more) {
  more.update(known);
  return more;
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
