#include "server/http.hpp"

#include <algorithm>

#include "io/strings.hpp"
#include "text/printable.hpp"

namespace listreader::server {
namespace {

std::string percent_decoded(std::string_view encoded) {
  std::string decoded;
  for (std::size_t at = 0; at < encoded.size(); ++at) {
    if (encoded[at] != '%') {
      decoded += encoded[at] == '+' ? ' ' : encoded[at];
      continue;
    }
    const unsigned char byte = io::percent_escape(encoded.substr(at)).value_or(0);
    if (byte == 0) {
      throw Refusal(400, "the address has a wrong % escape; correct it");
    }
    decoded += static_cast<char>(byte);
    at += 2;
  }
  if (!text::is_storable(decoded)) {
    throw Refusal(400, "the address is not UTF-8; correct it");
  }
  return decoded;
}

}  // namespace

Query::Query(std::string_view encoded) {
  while (!encoded.empty()) {
    std::string_view pair = io::take_until(encoded, '&');
    const std::string_view name = io::take_until(pair, '=');
    parameters_[percent_decoded(name)] = percent_decoded(pair);
  }
}

std::string Query::text(const std::string& name) const {
  const auto found = parameters_.find(name);
  return found == parameters_.end() ? "" : found->second;
}

std::optional<int> Query::number(const std::string& name) const {
  const std::string digits = text(name);
  if (digits.empty()) return std::nullopt;
  const int value = io::to_integer<int>(digits).value_or(-1);
  if (value < 0) {
    throw Refusal(400, "{} is '{}'; give a whole number from 0", name, digits);
  }
  return value;
}

Response as_download(Response response) {
  response.media_type = "application/octet-stream";
  response.headers["Content-Disposition"] = "attachment";
  return response;
}

}  // namespace listreader::server
