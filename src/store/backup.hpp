#pragma once

#include <filesystem>

#include "store/connection.hpp"

namespace listreader::store {

/// Writes the schema `listreader`, as of one moment, in pg_dump's custom format.
void back_up(Connection& connection, const std::filesystem::path& file);

/// Whether the user has stored anything.
bool holds_data(Transaction& transaction);

/// Puts a backup in place of the schema, whole or not at all, and migrates it.
void restore(Connection& connection, const std::filesystem::path& file);

}  // namespace listreader::store
