#include "ingest/input.hpp"

#include <cerrno>
#include <fstream>
#include <utility>

#include "io/charset.hpp"
#include "io/error.hpp"

namespace listreader::ingest {
namespace {

constexpr std::size_t kStartBytes = 1 << 16;

class MemorySource final : public io::Source {
 public:
  explicit MemorySource(std::string_view bytes) : rest_(bytes) {}

  std::string_view read() override {
    const std::string_view block = rest_.substr(0, kStartBytes);
    rest_.remove_prefix(block.size());
    return block;
  }

 private:
  std::string_view rest_;
};

void check_file_size(std::string_view name, std::size_t bytes, std::size_t limit) {
  if (bytes <= limit) return;
  throw io::Error("{}: too large to read, at over {} MB; split it into smaller files", name,
                  limit >> 20);
}

}  // namespace

std::unique_ptr<io::Source> Input::open() const {
  if (path.empty()) return std::make_unique<MemorySource>(content);
  return std::make_unique<io::Unpacker>(path, io::Unpacker::Layout::stream, name);
}

std::string Input::start(std::size_t bytes) const {
  const std::unique_ptr<io::Source> source = open();
  std::string start;
  for (std::string_view block; start.size() < bytes && !(block = source->read()).empty();) {
    start += block;
  }
  return start;
}

std::string Input::read_all(std::size_t limit) const {
  std::error_code unknown;
  const std::size_t size = std::filesystem::file_size(path, unknown);
  if (!unknown) check_file_size(name, size, limit);
  return read_rest(*open(), name, limit);
}

std::string Input::read_text(std::size_t limit) const {
  try {
    return io::decode(read_all(limit), name, encoding.empty() ? "UTF-8" : encoding);
  } catch (const io::Error& error) {
    if (error.remedy() != io::Remedy::name_encoding || metadata_file.empty()) throw;
    throw io::Error(
        io::Remedy::name_encoding,
        "{}; write a line such as 'encoding: windows-1252' in the book's metadata file, {}",
        error.what(), metadata_file);
  }
}

void check_text_size(const Input& input, std::size_t bytes) {
  if (bytes <= kMaxTextBytes) return;
  throw io::Error("{} is too large: a book may have {} MB of text; split it into volumes",
                  input.name, kMaxTextBytes >> 20);
}

std::string read_rest(io::Source& source, std::string_view name, std::size_t limit) {
  std::string bytes;
  for (std::string_view block; !(block = source.read()).empty();) {
    check_file_size(name, bytes.size() + block.size(), limit);
    bytes += block;
  }
  return bytes;
}

PlainFile::PlainFile(const Input& input) {
  if (!input.path.empty() && !io::Unpacker(input.path).is_compressed()) {
    path_ = std::filesystem::absolute(input.path);
    return;
  }
  path_ = folder_.emplace().path() / "unpacked";
  save(*input.open(), path_, input.name);
}

std::size_t save(io::Source& source, const std::filesystem::path& path, std::string_view name) {
  std::ofstream file(path, std::ios::binary);
  std::size_t bytes = 0;
  for (std::string_view block; file && !(block = source.read()).empty(); bytes += block.size()) {
    file.write(block.data(), std::ssize(block));
  }
  if (!file.flush()) {
    throw io::Error("{}: cannot unpack to {}: {}", name, path.string(), io::explain_errno(errno));
  }
  return bytes;
}

}  // namespace listreader::ingest
