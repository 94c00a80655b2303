#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace listreader::io {

struct ByteOrderMark {
  std::string_view encoding;  // empty if there is no mark
  std::size_t bytes = 0;

  /// Whether ASCII cannot be read byte by byte after it.
  bool is_wide() const { return bytes > 0 && encoding != "UTF-8"; }
};

ByteOrderMark byte_order_mark(std::string_view start);

/// Whether `decode` knows an encoding by this name.
bool is_encoding(const std::string& name);

/// Bytes as UTF-8. A byte-order mark names the encoding; without one it is `encoding`, by default
/// UTF-8. Bytes that are invalid in it are an error that gives `name` and the line. Only if
/// an encoding is passed is the user advised to name another.
std::string decode(std::string_view bytes, std::string_view name, std::string_view encoding = {});

/// Valid UTF-8 in the form that is stored: NFC, with LF line ends. A NUL, which PostgreSQL cannot
/// hold, becomes U+FFFD. Text that is in that form already is unchanged.
std::string normalize(std::string_view utf8);

/// Both of those.
std::string to_text(std::string_view bytes, std::string_view name, std::string_view encoding = {});

/// A text file as people save it, decoded and normalized; "-" is standard input.
std::string read_text(const std::filesystem::path& path, std::string_view encoding = {});

}  // namespace listreader::io
