#include "io/compression.hpp"

#include <zlib.h>
#include <zstd.h>

#include <array>

#include "io/error.hpp"
#include "io/strings.hpp"

namespace listreader::io {
namespace {

std::size_t checked(std::size_t result) {
  if (ZSTD_isError(result) != 0) throw Error("zstd failed: {}", ZSTD_getErrorName(result));
  return result;
}

}  // namespace

std::string_view extension_of(Compression compression) {
  return std::array{"", ".gz", ".zst"}.at(static_cast<std::size_t>(compression));
}

Compression compression_of(const std::filesystem::path& path) {
  for (const Compression each : {Compression::gzip, Compression::zstd}) {
    if (ascii_lower(path.extension().native()) == extension_of(each)) return each;
  }
  return Compression::none;
}

std::filesystem::path without_compression(std::filesystem::path path) {
  if (compression_of(path) != Compression::none) path.replace_extension();
  return path;
}

std::string format_extension(const std::filesystem::path& path) {
  return ascii_lower(without_compression(path).extension().native());
}

// libarchive writes zstd without its checksum.
Packer::Packer(Compression compression, std::string& packed)
    : packed_(packed), block_(ZSTD_CStreamOutSize(), '\0') {
  if (compression == Compression::zstd) {
    zstd_.reset(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!zstd_) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(zstd_.get(), ZSTD_c_checksumFlag, 1);
    return;
  }
  constexpr int kGzipWindow = 16 + MAX_WBITS;
  gzip_.reset(new z_stream{}, [](z_stream* stream) {
    deflateEnd(stream);
    delete stream;
  });
  if (deflateInit2(gzip_.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindow, 8,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
}

void Packer::compress(std::string_view bytes, bool is_last) {
  if (gzip_) {
    gzip_->next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    gzip_->avail_in = bytes.size();
    do {
      gzip_->next_out = reinterpret_cast<Bytef*>(block_.data());
      gzip_->avail_out = block_.size();
      deflate(gzip_.get(), is_last ? Z_FINISH : Z_NO_FLUSH);
      packed_.append(block_, 0, block_.size() - gzip_->avail_out);
    } while (gzip_->avail_out == 0);
    return;
  }
  ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
  for (bool has_more = true; has_more;) {
    ZSTD_outBuffer out{block_.data(), block_.size(), 0};
    const std::size_t left = checked(
        ZSTD_compressStream2(zstd_.get(), &out, &in, is_last ? ZSTD_e_end : ZSTD_e_continue));
    packed_.append(block_, 0, out.pos);
    has_more = is_last ? left > 0 : in.pos < in.size;
  }
}

std::string pack(std::string_view bytes) {
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  packed.resize(checked(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(),
                                      ZSTD_CLEVEL_DEFAULT)));
  packed.shrink_to_fit();
  return packed;
}

std::string unpack(std::string_view packed) {
  std::string bytes(checked(ZSTD_getFrameContentSize(packed.data(), packed.size())), '\0');
  checked(ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()));
  return bytes;
}

}  // namespace listreader::io
