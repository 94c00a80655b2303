#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace listreader::rdf {

/// An absolute IRI that is valid by RFC 3987. There is no way to make another kind.
class Iri {
 public:
  /// Throws if `text` is not one.
  explicit Iri(std::string_view text);
  static std::optional<Iri> parse(std::string_view text);
  /// For an http or https address as people paste it: spaces and the like are percent-encoded,
  /// and a user name and password are left out. Anything else, such as a file's path, is none.
  static std::optional<Iri> from_web_address(std::string_view address);

  /// Appends any text, percent-encoded, after a slash unless this ends in '/', '#' or ':'.
  Iri operator/(std::string_view name) const;
  /// Appends a full stop and any text, percent-encoded.
  Iri part(std::string_view name) const;
  /// Appends a hyphen and any text, percent-encoded.
  Iri companion(std::string_view name) const;

  const std::string& text() const { return text_; }

  friend auto operator<=>(const Iri&, const Iri&) = default;

 private:
  Iri() = default;
  Iri extended(std::string_view separator, std::string_view name) const;

  std::string text_;
  bool ends_in_host_ = false;  // what is appended must start a path
};

}  // namespace listreader::rdf
