// Database addresses: libpq URLs and connection strings.
#pragma once

#include <string>
#include <vector>

namespace listreader::store {

/// The address with what every session needs: UTF-8, a time limit, and keep-alive probes.
std::string with_client_defaults(const std::string& address);

/// The address as PGHOST=... and its like, which keep a password out of a tool's command line.
std::vector<std::string> as_environment(const std::string& address);

}  // namespace listreader::store
