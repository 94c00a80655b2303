#include "server/guards.hpp"

#include <unistd.h>

#include <array>

#include "io/files.hpp"
#include "io/strings.hpp"

namespace listreader::server {
namespace {

// Any port will do, since an SSH tunnel may give it another.
bool is_loopback_host(std::string_view host) {
  const std::string_view name = host.substr(0, host.find(':'));
  return (name == "127.0.0.1" || name == "localhost") &&
         host.find_first_not_of(io::kDigits, name.size() + 1) == std::string_view::npos;
}

// In a time that does not tell how much of it is right.
bool starts_with_secret(std::string_view text, std::string_view secret) {
  if (text.size() < secret.size()) return false;
  int difference = 0;
  for (std::size_t at = 0; at < secret.size(); ++at) difference |= text[at] ^ secret[at];
  return difference == 0;
}

}  // namespace

std::string new_token() {
  std::array<std::uint64_t, 2> random{};
  if (::getentropy(random.data(), sizeof random) != 0) {
    throw io::Error("cannot make the server's token: {}", io::explain_errno(errno));
  }
  return fmt::format("{:016x}{:016x}", random[0], random[1]);
}

std::string_view admit(const Request& request, std::string_view token) {
  const std::string host = request.header("host").value_or("");
  if (!is_loopback_host(host)) {
    throw Refusal(
        403,
        "this server answers only to 127.0.0.1 and localhost; open the address that it printed");
  }
  const std::string own_origin = "http://" + host;
  if (request.header("origin").value_or(own_origin) != own_origin) {
    throw Refusal(403, "this server answers only its own page; open the address that it printed");
  }
  const std::string prefix = fmt::format("/{}/", token);
  if (!starts_with_secret(request.target, prefix)) {
    throw Refusal(403,
                  "this address lacks the server's token, which is new at each start; open the "
                  "whole address that `listreader serve` printed");
  }
  return std::string_view(request.target).substr(prefix.size());
}

void add_security_headers(Response& response) {
  response.headers.insert({
      {"Content-Security-Policy",
       "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
       "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
       "require-trusted-types-for 'script'"},
      {"Cross-Origin-Opener-Policy", "same-origin"},
      {"Cross-Origin-Resource-Policy", "same-origin"},
      {"Referrer-Policy", "no-referrer"},
      {"X-Content-Type-Options", "nosniff"},
      {"Cache-Control", "no-store"},
  });
}

}  // namespace listreader::server
