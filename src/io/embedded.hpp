#pragma once

#include <span>
#include <string_view>

namespace listreader::io {

/// A file that the build put inside the binary (cmake/Embed.cmake).
struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};

/// Null if there is no file of that name.
inline const EmbeddedFile* find_embedded(std::span<const EmbeddedFile> files,
                                         std::string_view name) {
  for (const auto& file : files) {
    if (file.name == name) return &file;
  }
  return nullptr;
}

}  // namespace listreader::io
