#pragma once

#include <string_view>

namespace listreader::app {

std::string_view version();

/// The version, with a digest of the sources that compute records.
std::string_view program_id();

}  // namespace listreader::app
