// Any bytes, made fit for a message or a database.
#pragma once

#include <string>
#include <string_view>

namespace listreader::text {

/// With U+FFFD for each sequence that is not UTF-8.
std::string as_valid_utf8(std::string_view bytes);

/// With a space for each control character.
std::string on_one_line(std::string_view utf8);

/// For a message: in quotes, on one line, and cut short if it is long.
std::string in_quotes(std::string_view utf8);

/// Whether it is UTF-8 without a NUL, as a database requires.
bool is_storable(std::string_view bytes);

}  // namespace listreader::text
