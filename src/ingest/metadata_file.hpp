#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ingest/place.hpp"
#include "text/metadata.hpp"

namespace listreader::ingest {

/// The file STEM.json, STEM.yaml or STEM.yml in a folder, if there is one.
std::optional<Place> find_metadata_file(const Place& folder, const std::string& stem);

/// What that file says, or nothing if there is none. Keys that are not metadata are ignored.
text::Metadata read_metadata(const Place& folder, const std::string& stem);

/// `known`, with what it lacks taken from `more`.
text::Metadata completed(const text::Metadata& known, text::Metadata more);

/// The year in a date such as "1824-02-17" or "[ca. 1880]".
std::optional<int> year_in(std::string_view date);

}  // namespace listreader::ingest
