// What keeps other users of the computer, and other sites in the browser, away from the library.
#pragma once

#include <string>

#include "server/http.hpp"

namespace listreader::server {

/// A secret that starts every path. A cookie would also be sent to every other port of this host.
std::string new_token();

/// Refuses a foreign Host or Origin and a wrong token. Returns the target after "/TOKEN/".
std::string_view admit(const Request& request, std::string_view token);

void add_security_headers(Response& response);

}  // namespace listreader::server
