#include "io/files.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <system_error>

#include "io/archive.hpp"
#include "io/error.hpp"
#include "io/output.hpp"

namespace listreader::io {

std::string explain_errno(int code) {
  switch (code) {
    case ENOENT:
    case ENOTDIR:
      return "no such file or folder; check the path";
    case EACCES:
    case EPERM:
      return "permission denied; check its owner and mode";
    case EISDIR:
      return "it is a folder; name a file";
    case ENOSPC:
    case EDQUOT:
      return "the disk is full; free some space and try again";
    default:
      return std::generic_category().message(code);
  }
}

std::string input_name(const std::filesystem::path& path) {
  return path == "-" ? "standard input" : path.string();
}

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  const auto check_size = [&](std::size_t size) {
    if (size <= max_bytes) return;
    throw Error("{}: larger than the limit of {} MB; split it", input_name(path), max_bytes >> 20);
  };
  std::string bytes;
  const auto add = [&](std::string_view block) { check_size((bytes += block).size()); };
  if (compression_of(path) != Compression::none) {
    Unpacker unpacker(path);
    for (std::string_view block; !(block = unpacker.read()).empty();) add(block);
    return bytes;
  }
  std::error_code unknown;  // a pipe has no size
  if (const std::size_t size = std::filesystem::file_size(path, unknown); !unknown) {
    check_size(size);
    bytes.reserve(size);
  }
  read_blocks(path, add);
  return bytes;
}

void read_blocks(const std::filesystem::path& path,
                 const std::function<void(std::string_view)>& take, std::size_t block_bytes) {
  const std::unique_ptr<FILE, int (*)(FILE*)> file(
      path == "-" ? ::fdopen(::dup(STDIN_FILENO), "r") : std::fopen(path.c_str(), "re"),
      std::fclose);
  std::string block(block_bytes, '\0');
  do {
    if (file) block.resize(std::fread(block.data(), 1, block_bytes, file.get()));
    if (!file || std::ferror(file.get()) != 0) {
      throw Error("{}: {}", input_name(path), explain_errno(errno));
    }
    if (!block.empty()) take(block);
  } while (block.size() == block_bytes);
}

std::string read_part(const std::filesystem::path& path, std::size_t offset, std::size_t count) {
  std::string bytes(count, '\0');
  std::ifstream file(path, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
  bytes.resize(file.gcount());
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  Output output(path);
  output.write(bytes);
  output.commit();
}

TemporaryFolder::TemporaryFolder() {
  std::string name = std::filesystem::temp_directory_path() / "listreader-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) throw Error("{}: {}", name, explain_errno(errno));
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace listreader::io
