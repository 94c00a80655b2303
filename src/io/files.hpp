#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace listreader::io {

inline constexpr std::size_t kMaxFileBytes = std::size_t{1} << 30;

/// The bytes of a file; "-" is standard input. A file over the limit is refused.
/// One whose name ends in .gz or .zst is unpacked.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes = kMaxFileBytes);

/// Hands over a file's bytes as they are, in blocks that are full but for the last.
void read_blocks(const std::filesystem::path& path,
                 const std::function<void(std::string_view)>& take,
                 std::size_t block_bytes = std::size_t{1} << 16);

/// At most `count` bytes from `offset` on. Nothing, if the file cannot be read.
std::string read_part(const std::filesystem::path& path, std::size_t offset, std::size_t count);

/// Replaces a file, whole or not at all.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// How messages name a path: "-" is "standard input".
std::string input_name(const std::filesystem::path& path);

/// The cause of a failed system call, and the remedy where there is a usual one.
std::string explain_errno(int code);

/// A new private folder that is removed, with its contents, at the end of the scope.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace listreader::io
