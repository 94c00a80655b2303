#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "io/subprocess.hpp"
#include "store/connection.hpp"

namespace listreader::store {

/// LISTREADER_HOME, or else the user's data folder.
std::filesystem::path default_home();

/// A PostgreSQL of the user's own, kept in a folder and reached only through a Unix socket that no
/// other user can open. For root it runs as the user postgres, since PostgreSQL refuses root.
class PrivateCluster {
 public:
  explicit PrivateCluster(const std::filesystem::path& home);

  /// Makes the cluster and starts it as far as needed. Any number of processes may race here.
  std::unique_ptr<Connection> connect() const;
  /// False if it was not running.
  bool stop() const;
  std::string address() const;

 private:
  void create() const;
  void start() const;
  bool is_running() const;
  bool socket_folder_is_ours() const;
  io::Command server_command(const std::filesystem::path& data, std::string_view program,
                             const std::vector<std::string>& arguments) const;

  std::filesystem::path home_;
  std::filesystem::path data_;
  std::filesystem::path socket_folder_;
};

}  // namespace listreader::store
