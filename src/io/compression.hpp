// gzip and zstd, chosen by a file's last extension.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;
struct ZSTD_CCtx_s;

namespace listreader::io {

enum class Compression : std::uint8_t { none, gzip, zstd };

/// ".gz", ".zst", or nothing.
std::string_view extension_of(Compression compression);

Compression compression_of(const std::filesystem::path& path);

/// book.ttl for book.ttl.gz, and for book.ttl.
std::filesystem::path without_compression(std::filesystem::path path);

/// The extension that tells the format, in lower case: ".ttl" for book.TTL, and for book.ttl.gz.
std::string format_extension(const std::filesystem::path& path);

/// Compresses a stream with gzip or zstd, and a checksum. The same bytes always give the same
/// result.
class Packer {
 public:
  /// The compressed bytes are appended to `packed`, which must outlive this. The caller may
  /// empty it at any time.
  Packer(Compression compression, std::string& packed);

  void write(std::string_view bytes) { compress(bytes, false); }
  void finish() { compress({}, true); }

 private:
  void compress(std::string_view bytes, bool is_last);

  std::string& packed_;
  std::string block_;
  std::shared_ptr<z_stream_s> gzip_;  // or else the other
  std::shared_ptr<ZSTD_CCtx_s> zstd_;
};

/// zstd, for bytes that the program will read back itself.
std::string pack(std::string_view bytes);
std::string unpack(std::string_view packed);

}  // namespace listreader::io
