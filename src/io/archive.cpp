#include "io/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <clocale>

#include "io/error.hpp"
#include "io/files.hpp"

namespace listreader::io {
namespace {

constexpr std::size_t kBlockBytes = 1 << 16;

// libarchive drops the names that the thread's locale cannot spell.
class Utf8Locale {
 public:
  Utf8Locale() {
    static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = ::uselocale(utf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { ::uselocale(previous_); }

 private:
  locale_t previous_;
};

constexpr std::string_view kGzipStart = "\x1F\x8B\x08";

bool starts_as_gzip(const Descriptor& file) {
  std::string start(kGzipStart.size(), '\0');
  return ::pread(file.number(), start.data(), start.size(), 0) > 0 && start == kGzipStart;
}

// Reads the next block, or tells libarchive why there is none.
la_ssize_t read_through_zlib(archive* reader, gzFile file, std::string& block) {
  const int count = gzread(file, block.data(), block.size());
  int code = Z_OK;
  gzerror(file, &code);
  if (count > 0 || code == Z_OK) return count;
  archive_set_error(reader, code == Z_ERRNO ? errno : EILSEQ, "%s",
                    code == Z_BUF_ERROR ? "the data ends early" : "gzip's check fails");
  return -1;
}

}  // namespace

Unpacker::Unpacker(const std::filesystem::path& path, Layout layout, std::string name)
    : name_(name.empty() ? input_name(path) : std::move(name)),
      file_(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      archive_(nullptr, archive_read_free),
      block_(kBlockBytes, '\0') {
  if (!file_.is_open()) throw Error("{}: {}", name_, explain_errno(errno));
  archive_.reset(archive_read_new());
  archive* reader = archive_.get();
  archive_read_support_filter_bzip2(reader);
  archive_read_support_filter_xz(reader);
  archive_read_support_filter_zstd(reader);
  archive_read_support_format_empty(reader);
  if (layout == Layout::stream) {
    archive_read_support_format_raw(reader);
  } else {
    // Read from the front, a zip that was cut between two members would seem whole.
    archive_read_support_format_zip_seekable(reader);
    archive_read_support_format_tar(reader);
  }
  if (layout == Layout::stream || starts_as_gzip(file_)) {
    open_through_zlib();
  } else if (archive_read_open_fd(reader, file_.number(), kBlockBytes) != ARCHIVE_OK) {
    fail();
  }
  if (layout == Layout::stream) is_empty_ = !next_member();
}

// libarchive does not check gzip's checksum. zlib does, and passes other data on as it is.
void Unpacker::open_through_zlib() {
  zlib_.reset(gzdopen(::fcntl(file_.number(), F_DUPFD_CLOEXEC, 0), "rb"), gzclose);
  if (!zlib_) throw Error("{}: {}", name_, explain_errno(errno));
  zlib_block_.resize(kBlockBytes);
  const auto read_block = [](archive* reader, void* unpacker, const void** block) {
    auto& self = *static_cast<Unpacker*>(unpacker);
    *block = self.zlib_block_.data();
    return read_through_zlib(reader, self.zlib_.get(), self.zlib_block_);
  };
  if (archive_read_open(archive_.get(), this, nullptr, read_block, nullptr) != ARCHIVE_OK) fail();
}

std::optional<std::string> Unpacker::next_member() {
  const Utf8Locale locale;
  archive_entry* entry = nullptr;
  do {
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) {
      // The checksum comes after the end of a tar archive.
      la_ssize_t count = zlib_ ? 1 : 0;
      while (count > 0) count = read_through_zlib(archive_.get(), zlib_.get(), zlib_block_);
      if (count < 0) fail();
      return std::nullopt;
    }
    if (status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr) fail();
  } while (archive_entry_filetype(entry) != AE_IFREG);
  if (archive_entry_is_encrypted(entry) != 0) {
    throw Error("{}: the archive is encrypted; unpack it first", name_);
  }
  return archive_entry_pathname(entry);
}

std::string_view Unpacker::read() {
  if (is_empty_) return {};
  const la_ssize_t count = archive_read_data(archive_.get(), block_.data(), block_.size());
  if (count < 0) fail();
  const std::string_view block(block_.data(), count);
  // Only the outermost gzip has its checksum checked.
  if (unpacked_bytes_ == 0 && archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW &&
      block.starts_with(kGzipStart)) {
    throw Error("{}: it is compressed twice; unpack it once", name_);
  }
  unpacked_bytes_ += count;
  const std::int64_t offset = zlib_ ? gzoffset(zlib_.get()) : -1;  // a pipe has none
  const std::uint64_t packed_bytes =
      offset >= 0 ? offset : archive_filter_bytes(archive_.get(), -1);
  if (unpacked_bytes_ > std::max(kFreeExpansionBytes, packed_bytes * kMaxExpansion)) {
    throw Error("{}: unpacks to more than {} times its size; if that is right, unpack it first",
                name_, kMaxExpansion);
  }
  return block;
}

bool Unpacker::is_compressed() const {
  return archive_filter_code(archive_.get(), 0) != ARCHIVE_FILTER_NONE ||
         (zlib_ && gzdirect(zlib_.get()) == 0);
}

void Unpacker::fail() const {
  const int code = archive_errno(archive_.get());
  if (code == EISDIR) throw Error("{}: {}", name_, explain_errno(code));
  const char* cause = archive_error_string(archive_.get());
  throw Error("{}: damaged or cut short, after {} bytes unpacked ({}); get a whole copy", name_,
              unpacked_bytes_, cause != nullptr ? cause : "the data ends early");
}

bool is_archive(std::string_view start) {
  constexpr std::size_t kTarMagicAt = 257;
  using namespace std::string_view_literals;
  const std::string_view magic = start.substr(std::min(kTarMagicAt, start.size()));
  return start.starts_with("PK\3\4") || start.starts_with("PK\5\6") ||
         magic.starts_with("ustar\0"sv) || magic.starts_with("ustar  \0"sv);
}

}  // namespace listreader::io
