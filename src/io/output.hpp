#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "io/compression.hpp"
#include "io/descriptor.hpp"
#include "io/sink.hpp"

namespace listreader::io {

/// Buffered output to a file that is replaced whole at commit(), or else left as it was.
/// "-" is standard output; it, pipes and devices are written directly.
class Output final : public Sink {
 public:
  explicit Output(const std::filesystem::path& path, Compression compression = Compression::none);
  /// For a path that the user gave, where .gz or .zst at its end asks for that compression.
  static Output as_named(const std::filesystem::path& path) {
    return Output(path, compression_of(path));
  }
  ~Output() override;

  void write(std::string_view bytes) override;
  void commit();

 private:
  void open_draft();
  void name_draft() const;
  void flush();
  [[noreturn]] void fail() const;

  std::string name_;
  std::filesystem::path target_;
  std::filesystem::path draft_;  // empty when writing directly, and after commit()
  bool draft_is_unnamed_ = false;
  Descriptor file_;
  std::string buffer_;
  std::optional<Packer> packer_;  // fills the buffer
};

}  // namespace listreader::io
