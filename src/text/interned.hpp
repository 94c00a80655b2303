#pragma once

#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

namespace listreader::text {

/// A string that the program keeps once, and for good, however many hold it. It suits the few
/// labels that a million fields have: a copy is one number, and so is a comparison.
class Interned {
 public:
  Interned() = default;
  // NOLINTBEGIN(google-explicit-constructor): it stands wherever a string does
  Interned(std::string_view text);
  Interned(const std::string& text) : Interned(std::string_view(text)) {}
  Interned(const char* text) : Interned(std::string_view(text)) {}
  operator const std::string&() const { return str(); }
  operator std::string_view() const { return str(); }
  // NOLINTEND(google-explicit-constructor)

  const std::string& str() const;
  bool empty() const { return number_ == 0; }

  bool operator==(const Interned&) const = default;
  /// Comparing keeps no copy of the other.
  template <std::convertible_to<std::string_view> Text>
  bool operator==(const Text& other) const {
    return str() == std::string_view(other);
  }

 private:
  std::uint32_t number_ = 0;
};

std::ostream& operator<<(std::ostream& out, Interned text);

}  // namespace listreader::text
