#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/archive.hpp"
#include "io/files.hpp"

namespace listreader::ingest {

/// Of one book, as UTF-8. Every command handles so much within 4 GB of memory.
inline constexpr std::size_t kMaxTextBytes = std::size_t{50} << 20;
inline constexpr std::size_t kMaxPages = 200'000;
/// Of text, Markdown, HTML or JSON. Text in UTF-16 takes twice the room, and parsed JSON over ten
/// times that of its file.
inline constexpr std::size_t kMaxWholeFileBytes = 3 * kMaxTextBytes;

/// The bytes of one file, decompressed, or of a value in memory. It can be read more than once.
struct Input {
  std::string name;            // for messages
  std::filesystem::path path;  // empty if the bytes are `content`
  std::string_view content;
  std::string encoding;  // as the user gave it
  std::string language;
  std::string metadata_file;  // the name of the file in which to give the encoding

  std::unique_ptr<io::Source> open() const;
  /// At least so many bytes, if it has them; by default enough to tell the format by.
  std::string start(std::size_t bytes = 1) const;
  std::string read_all(std::size_t limit = io::kMaxFileBytes) const;
  /// All of it as UTF-8.
  std::string read_text(std::size_t limit = io::kMaxFileBytes) const;
};

/// An input as an uncompressed file with an absolute path, which another program can open.
class PlainFile {
 public:
  explicit PlainFile(const Input& input);
  const std::filesystem::path& path() const { return path_; }

 private:
  std::optional<io::TemporaryFolder> folder_;
  std::filesystem::path path_;
};

/// Throws if one file has given more text than a book may have.
void check_text_size(const Input& input, std::size_t bytes);

/// All that is left of `source`, which must be no more than `limit` bytes.
std::string read_rest(io::Source& source, std::string_view name,
                      std::size_t limit = io::kMaxFileBytes);

/// Writes all that is left of `source` to a new file, and gives its size.
std::size_t save(io::Source& source, const std::filesystem::path& path, std::string_view name);

}  // namespace listreader::ingest
