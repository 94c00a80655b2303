// Serd and Sord take text as unsigned bytes.
#pragma once

#include <serd/serd.h>

#include <string>
#include <string_view>

namespace listreader::rdf {

inline const std::uint8_t* as_bytes(const char* text) {
  return reinterpret_cast<const std::uint8_t*>(text);
}

inline std::string_view text_of(const SerdNode& node) {
  return {reinterpret_cast<const char*>(node.buf), node.n_bytes};
}

/// A view of `text`. Serd reads the NUL after every node but a literal.
inline SerdNode serd_node(SerdType type, std::string_view text) {
  return {as_bytes(text.empty() ? "" : text.data()), text.size(), text.size(), 0, type};
}

}  // namespace listreader::rdf
