#include "server/http.hpp"

#include <algorithm>
#include <charconv>

#include "text/unicode.hpp"

namespace listreader::server {
namespace {

std::string percent_decoded(std::string_view encoded) {
  std::string decoded;
  for (std::size_t at = 0; at < encoded.size(); ++at) {
    if (encoded[at] != '%') {
      decoded += encoded[at] == '+' ? ' ' : encoded[at];
      continue;
    }
    const std::string_view digits = encoded.substr(at + 1, 2);
    unsigned char byte = 0;
    if (std::from_chars(digits.begin(), digits.end(), byte, 16).ptr - digits.begin() != 2 ||
        byte == 0) {
      throw Refusal(400, "the address has a wrong % escape; correct it");
    }
    decoded += static_cast<char>(byte);
    at += 2;
  }
  if (text::to_utf8(text::to_code_points(decoded)) != decoded) {
    throw Refusal(400, "the address is not UTF-8; correct it");
  }
  return decoded;
}

}  // namespace

Query::Query(std::string_view encoded) {
  while (!encoded.empty()) {
    const std::string_view pair = encoded.substr(0, encoded.find('&'));
    encoded.remove_prefix(std::min(pair.size() + 1, encoded.size()));
    const std::string_view name = pair.substr(0, pair.find('='));
    parameters_[percent_decoded(name)] =
        percent_decoded(pair.substr(std::min(name.size() + 1, pair.size())));
  }
}

std::string Query::text(const std::string& name) const {
  const auto found = parameters_.find(name);
  return found == parameters_.end() ? "" : found->second;
}

std::optional<int> Query::number(const std::string& name) const {
  const std::string digits = text(name);
  if (digits.empty()) return std::nullopt;
  int value = -1;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, value).ptr != end || value < 0) {
    throw Refusal(400, "{} is '{}'; give a whole number from 0", name, digits);
  }
  return value;
}

}  // namespace listreader::server
