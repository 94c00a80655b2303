#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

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
  /// Likewise the bytes of some values, which must have no padding.
  template <typename Value>
  Digest& add_bytes(const std::vector<Value>& values) {
    return add({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)});
  }
  std::string hex() const;

 private:
  std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> state_;
};

}  // namespace listreader::io
