#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/descriptor.hpp"

struct archive;
struct gzFile_s;  // NOLINT(readability-identifier-naming): zlib's

namespace listreader::io {

/// Packed data may grow to this many times its size, or to kFreeExpansionBytes if that is more.
inline constexpr std::uint64_t kMaxExpansion = 500;
inline constexpr std::uint64_t kFreeExpansionBytes = std::uint64_t{64} << 20;

/// Bytes that arrive block by block.
class Source {
 public:
  virtual ~Source() = default;
  /// The next block, which lasts until the next call. It is empty only at the end.
  virtual std::string_view read() = 0;
};

/// Streams a file ("-" is standard input), undoing gzip, bzip2, xz or zstd if it finds them.
/// Damage, truncation and expansion past the limit are errors.
class Unpacker final : public Source {
 public:
  enum class Layout : std::uint8_t {
    stream,   // the whole file is one run of bytes, ready to read()
    members,  // a zip or tar archive: call next_member() first
  };

  /// Errors give `name`, by default the path.
  explicit Unpacker(const std::filesystem::path& path, Layout layout = Layout::stream,
                    std::string name = {});

  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;
  ~Unpacker() override = default;

  /// Moves to the archive's next regular file, and gives its path there, as the archive has it.
  std::optional<std::string> next_member();
  std::string_view read() override;
  bool is_compressed() const;

 private:
  void open_through_zlib();
  [[noreturn]] void fail() const;

  std::string name_;
  Descriptor file_;
  std::shared_ptr<gzFile_s> zlib_;  // none for an archive without gzip
  std::string zlib_block_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::string block_;
  std::uint64_t unpacked_bytes_ = 0;
  bool is_empty_ = false;
};

/// Whether bytes are the start of a zip or tar archive.
bool is_archive(std::string_view start);

}  // namespace listreader::io
