#include "io/digest.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace listreader::io {

Digest::Digest() : state_(XXH3_createState(), [](XXH3_state_t* state) { XXH3_freeState(state); }) {
  XXH3_128bits_reset(state_.get());
}

void Digest::write(std::string_view bytes) {
  XXH3_128bits_update(state_.get(), bytes.data(), bytes.size());
}

Digest& Digest::add(std::string_view item) {
  write(std::to_string(item.size()) + ':');
  write(item);
  return *this;
}

std::string Digest::hex() const {
  const auto hash = XXH3_128bits_digest(state_.get());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace listreader::io
