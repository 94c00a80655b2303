#pragma once

#include <functional>

#include "server/http.hpp"

namespace listreader::server {

/// It is called from many threads at once, and does not throw.
using Handler = std::function<Response(const Request&)>;

/// Answers HTTP on 127.0.0.1 until SIGINT or SIGTERM, and then waits for the handlers that are
/// still at work. `ready` gets the port once connections are taken.
void listen_on_loopback(int port, const Handler& handler, const std::function<void(int)>& ready);

}  // namespace listreader::server
