// Coordinates and counts as OCR files write them.
#pragma once

#include <optional>
#include <string_view>

#include "text/page.hpp"

namespace listreader::ingest {

/// Takes the next number off the front of `text`, passing over spaces and commas. Numbers that no
/// page could hold count as none.
std::optional<float> take_number(std::string_view& text);
inline float number_in(std::string_view text) { return take_number(text).value_or(0); }
std::optional<int> whole_number_in(std::string_view text);

/// The box that four numbers give as two opposite corners; empty if there are fewer.
text::Box box_in(std::string_view numbers);

}  // namespace listreader::ingest
