#pragma once

#include <string>
#include <string_view>

namespace listreader::io {

/// Where a writer sends its bytes. A failed write throws.
class Sink {
 public:
  virtual ~Sink() = default;
  virtual void write(std::string_view bytes) = 0;
};

class StringSink final : public Sink {
 public:
  void write(std::string_view bytes) override { content_ += bytes; }
  const std::string& content() const { return content_; }

 private:
  std::string content_;
};

}  // namespace listreader::io
