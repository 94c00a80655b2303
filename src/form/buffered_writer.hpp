#pragma once

#include <string>

#include "form/entry.hpp"
#include "io/sink.hpp"

namespace listreader::form {

/// Gathers a writer's output, and hands it to the sink in large pieces.
class BufferedWriter : public EntryWriter {
 public:
  explicit BufferedWriter(io::Sink& sink) : sink_(sink) {}

  void write(const Entry& entry) final {
    constexpr std::size_t kPiece = 1 << 16;
    append(entry, buffer_);
    if (buffer_.size() >= kPiece) flush();
  }

  void finish() override { flush(); }

 protected:
  virtual void append(const Entry& entry, std::string& out) = 0;
  std::string& buffer() { return buffer_; }

 private:
  void flush() {
    sink_.write(buffer_);
    buffer_.clear();
  }

  io::Sink& sink_;
  std::string buffer_;
};

}  // namespace listreader::form
