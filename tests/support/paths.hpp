#pragma once

#include <filesystem>
#include <optional>

namespace listreader::test {

/// A file of the checkout, such as "examples/parish/form.yaml".
std::filesystem::path source_path(const std::filesystem::path& relative);

/// A file of the build folder, such as "listreader".
std::filesystem::path binary_path(const std::filesystem::path& relative);

/// A file of the measurement data in `shared`, beside the checkout. Tests skip when it is absent.
std::optional<std::filesystem::path> shared_path(const std::filesystem::path& relative);

}  // namespace listreader::test
