#pragma once

#include <string>
#include <string_view>

namespace listreader::io {

/// Appends a CSV cell on one line, with the comma after it. What a spreadsheet would take for a
/// formula gets an apostrophe before it.
void put_cell(std::string& out, std::string_view cell);

}  // namespace listreader::io
