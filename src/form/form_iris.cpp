#include <algorithm>

#include "form/form_syntax.hpp"
#include "io/error.hpp"

namespace listreader::form {
namespace {

constexpr std::pair<std::string_view, std::string_view> kKnownPrefixes[] = {
    {"bibo", "http://purl.org/ontology/bibo/"},
    {"bio", "http://purl.org/vocab/bio/0.1/"},
    {"dcterms", "http://purl.org/dc/terms/"},
    {"foaf", "http://xmlns.com/foaf/0.1/"},
    {"pico", "https://personsincontext.org/model#"},
    {"rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"},
    {"rdfs", "http://www.w3.org/2000/01/rdf-schema#"},
    {"schema", "https://schema.org/"},
    {"skos", "http://www.w3.org/2004/02/skos/core#"},
};

bool has_authority(std::string_view iri) { return iri.find("://") != std::string_view::npos; }

bool is_absolute_iri(std::string_view iri) {
  const auto is_forbidden = [](unsigned char byte) {
    return byte <= ' ' || byte == 0x7F ||
           std::string_view("<>\"{}|^`\\").find(byte) != std::string_view::npos;
  };
  const auto in_scheme = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '+' || byte == '-' || byte == '.';
  };
  const std::size_t colon = iri.find(':');
  return colon != std::string_view::npos && std::isalpha(static_cast<unsigned char>(iri[0])) != 0 &&
         std::ranges::all_of(iri.substr(0, colon), in_scheme) &&
         std::ranges::none_of(iri, is_forbidden);
}

std::string resolve_prefix(Form& form, std::string_view written) {
  if (written.starts_with('<') && written.ends_with('>')) {
    return std::string(written.substr(1, written.size() - 2));
  }
  const std::size_t colon = written.find(':');
  if (colon == std::string_view::npos || has_authority(written)) return std::string(written);
  const std::string prefix(written.substr(0, colon));
  for (const auto& [name, iri] : kKnownPrefixes) {
    if (name == prefix) form.prefixes.emplace(name, iri);
  }
  const auto declared = form.prefixes.find(prefix);
  if (declared != form.prefixes.end()) {
    return declared->second + std::string(written.substr(colon + 1));
  }
  if (prefix == "urn") return std::string(written);
  throw io::Error("the prefix of '{}' is unknown; declare it under 'prefixes'", written);
}

}  // namespace

std::string expand_iri(Form& form, std::string_view written) {
  std::string iri = resolve_prefix(form, written);
  if (!is_absolute_iri(iri)) {
    throw io::Error("'{}' is not an IRI; write one such as schema:name or https://schema.org/name",
                    written);
  }
  return iri;
}

std::string compact_iri(const Form& form, const std::string& iri) {
  std::string shortest = has_authority(iri) ? iri : '<' + iri + '>';
  for (const auto& [prefix, base] : form.prefixes) {
    if (!iri.starts_with(base)) continue;
    const std::string brief = prefix + ':' + iri.substr(base.size());
    if (brief.size() < shortest.size() && !has_authority(brief)) shortest = brief;
  }
  return shortest;
}

}  // namespace listreader::form
