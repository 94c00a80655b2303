#pragma once

#include <functional>
#include <string>

namespace listreader::server {

/// Serves the page on 127.0.0.1 until SIGINT or SIGTERM. Port 0 picks a free one. `announce` gets
/// the address to open, once it works.
void serve(const std::string& database_address, int port,
           const std::function<void(const std::string&)>& announce);

}  // namespace listreader::server
