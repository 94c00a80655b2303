#pragma once

#include <string>

#include "formats/volume.hpp"
#include "io/sink.hpp"

namespace listreader::formats {

/// Gathers a writer's output, and hands it to the sink in large pieces.
class BufferedWriter : public VolumeWriter {
 public:
  explicit BufferedWriter(io::Sink& sink) : sink_(sink) {}

  void write(const entries::Entry& entry) final {
    constexpr std::size_t kPiece = 1 << 16;
    append(entry, buffer_);
    if (buffer_.size() >= kPiece) flush();
  }

  void finish() override { flush(); }

 protected:
  virtual void append(const entries::Entry& entry, std::string& out) = 0;
  std::string& buffer() { return buffer_; }

 private:
  void flush() {
    sink_.write(buffer_);
    buffer_.clear();
  }

  io::Sink& sink_;
  std::string buffer_;
};

}  // namespace listreader::formats
