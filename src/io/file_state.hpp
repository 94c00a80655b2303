// Noticing that files have changed, or are changing, without reading them.
#pragma once

#include <chrono>
#include <filesystem>
#include <span>
#include <string>

namespace listreader::io {

struct FileState {
  std::string fingerprint;  // of the names, sizes and times
  std::chrono::system_clock::time_point last_change;
};

/// Of files, and of everything in folders.
FileState state_of(std::span<const std::filesystem::path> paths);

/// Whether a process has one of them open for writing. The kernel tells only a file's owner and
/// root, and only of local files; false where it does not.
bool is_being_written(std::span<const std::filesystem::path> paths);

}  // namespace listreader::io
