// What is asked of image files besides their text.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "ingest/place.hpp"

namespace listreader::ingest {

struct ImageSize {
  int width = 0;
  int height = 0;
};

std::optional<ImageSize> image_size(const std::filesystem::path& file);

/// The pages of a PDF or TIFF. Any other file has one.
std::size_t leaf_count(const Place& file);

}  // namespace listreader::ingest
