#pragma once

#include <string>
#include <string_view>

#include "io/subprocess.hpp"

namespace listreader::store {

/// Where one of PostgreSQL's programs is. Debian keeps them off PATH, in a folder for each major
/// version; with no `version`, this takes the newest. LISTREADER_PG_BIN names another folder.
std::string postgres_program(std::string_view name, std::string_view version = {});

/// Runs the command, and throws "`failure`: its reason" if it fails.
void run_or_throw(const io::Command& command, std::string_view failure);

/// Replaces this process with psql, connected and with our schema on its search path.
[[noreturn]] void become_psql(const std::string& address,
                              const std::vector<std::string>& arguments);

}  // namespace listreader::store
