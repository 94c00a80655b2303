#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/sink.hpp"

struct XXH3_state_s;

namespace listreader::io {

/// A 128-bit fingerprint, to notice that content changed. It is not cryptographic.
class Digest final : public Sink {
 public:
  Digest();

  void write(std::string_view bytes) override;
  /// Adds one item of a sequence, so that ("ab", "c") and ("a", "bc") differ.
  Digest& add(std::string_view item);
  std::string hex() const;

 private:
  std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> state_;
};

}  // namespace listreader::io
