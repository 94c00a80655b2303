#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "io/files.hpp"
#include "io/subprocess.hpp"

namespace listreader::test {

/// A scratch folder and an empty database, in which tests run the built program as a user would.
class Workspace {
 public:
  enum class Server {
    shared,  // a new database in the one cluster of this test program
    own,     // a private cluster, which the first command starts
  };

  explicit Workspace(Server server = Server::shared);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  std::filesystem::path path(const std::filesystem::path& name) const {
    return folder_.path() / name;
  }
  /// Writes a file, with its folders, dated an hour ago so that `sync` need not wait for it.
  std::string write(const std::filesystem::path& name, std::string_view content) const;

  /// `listreader` with these arguments, for io::Process or io::run.
  io::Command command(const std::vector<std::string>& arguments, std::string input = {}) const;
  io::Outcome run(const std::vector<std::string>& arguments, std::string input = {}) const;
  /// The standard output of a command that must succeed.
  std::string output(const std::vector<std::string>& arguments, std::string input = {}) const;
  /// A query's rows, a line each, with | between the columns and no final line end.
  std::string sql(const std::string& query) const;

  /// Empty for Server::own.
  const std::string& database() const { return database_; }

 private:
  io::TemporaryFolder folder_;
  std::string database_;
};

}  // namespace listreader::test
