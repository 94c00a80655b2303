#include "rdf/iri.hpp"

#include <strings.h>
#include <unicode/uchar.h>
#include <uriparser/Uri.h>

#include <algorithm>

#include "io/error.hpp"
#include "text/unicode.hpp"

namespace listreader::rdf {
namespace {

bool is_unreserved(unsigned char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9') || byte == '-' || byte == '_' || byte == '.';
}

template <typename Keep>
void append_encoded(std::string& result, std::string_view text, Keep keep) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  for (const unsigned char byte : text) {
    if (keep(byte)) {
      result += static_cast<char>(byte);
    } else {
      result += {'%', kDigits[byte / 16], kDigits[byte % 16]};
    }
  }
}

/// The visible characters of RFC 3987's ucschar, and ASCII, which the URI grammar judges.
bool may_stand_in_iri(char32_t character) {
  const bool reserved = (character >= 0xE000 && character <= 0xF8FF) ||
                        (character >= 0xFFF0 && character <= 0xFFFF) || character >= 0xE0000;
  return character < 0x80 || (!reserved && u_isgraph(static_cast<UChar32>(character)));
}

}  // namespace

Iri::Iri(std::string_view text) {
  std::optional<Iri> parsed = parse(text);
  if (!parsed) {
    throw io::Error("{:?} is not an absolute IRI; write one such as https://example.org/id/", text);
  }
  *this = std::move(*parsed);
}

std::optional<Iri> Iri::parse(std::string_view text) {
  const std::u32string characters = text::to_code_points(text);
  if (!std::all_of(characters.begin(), characters.end(), may_stand_in_iri)) return std::nullopt;
  std::string uri;
  append_encoded(uri, text, [](unsigned char byte) { return byte < 0x80; });
  UriUriA parts;
  if (uriParseSingleUriExA(&parts, uri.data(), uri.data() + uri.size(), nullptr) != URI_SUCCESS) {
    return std::nullopt;
  }
  const bool absolute = parts.scheme.first != nullptr;
  Iri iri;
  iri.text_ = text;
  iri.ends_in_host_ = parts.hostText.first != nullptr && parts.pathHead == nullptr &&
                      parts.query.first == nullptr && parts.fragment.first == nullptr;
  uriFreeUriMembersA(&parts);
  return absolute ? std::optional(std::move(iri)) : std::nullopt;
}

std::optional<Iri> Iri::from_web_address(std::string_view address) {
  const std::size_t colon = address.find("://");
  if ((colon != 4 && colon != 5) || strncasecmp(address.data(), "https", colon) != 0) {
    return std::nullopt;
  }
  std::string_view rest = address.substr(colon + 3);
  std::string_view host = rest.substr(0, rest.find_first_of("/?#"));
  rest.remove_prefix(host.size());
  host.remove_prefix(host.rfind('@') + 1);
  std::string text = fmt::format("{}://{}", address.substr(0, colon), host);
  append_encoded(text, rest, [](unsigned char byte) {
    return is_unreserved(byte) ||
           std::string_view("~:/?#@!$&'()*+,;=%").find(byte) != std::string_view::npos;
  });
  return host.empty() ? std::nullopt : parse(text);
}

Iri Iri::operator/(std::string_view name) const {
  const char last = text_.back();
  return extended(!ends_in_host_ && (last == '/' || last == '#' || last == ':') ? "" : "/", name);
}

Iri Iri::part(std::string_view name) const { return extended(ends_in_host_ ? "/." : ".", name); }

Iri Iri::companion(std::string_view name) const {
  return extended(ends_in_host_ ? "/-" : "-", name);
}

Iri Iri::extended(std::string_view separator, std::string_view name) const {
  Iri iri;
  iri.text_.reserve(text_.size() + separator.size() + name.size());
  iri.text_.append(text_).append(separator);
  // Parsers take a segment of dots as a step up the path.
  const bool only_dots = name.find_first_not_of('.') == std::string_view::npos;
  append_encoded(iri.text_, name,
                 [only_dots](unsigned char byte) { return !only_dots && is_unreserved(byte); });
  return iri;
}

}  // namespace listreader::rdf
