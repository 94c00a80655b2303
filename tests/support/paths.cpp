#include "support/paths.hpp"

namespace listreader::test {

std::filesystem::path source_path(const std::filesystem::path& relative) {
  return LISTREADER_SOURCE_DIR / relative;
}

std::filesystem::path binary_path(const std::filesystem::path& relative) {
  return LISTREADER_BINARY_DIR / relative;
}

std::optional<std::filesystem::path> shared_path(const std::filesystem::path& relative) {
  auto path = (source_path("../shared") / relative).lexically_normal();
  if (!std::filesystem::exists(path)) return std::nullopt;
  return path;
}

}  // namespace listreader::test
