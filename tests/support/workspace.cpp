#include "support/workspace.hpp"

#include <chrono>
#include <stdexcept>

#include "io/error.hpp"
#include "support/paths.hpp"

namespace listreader::test {
namespace {

std::string without_line_end(std::string text) {
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

std::string new_shared_database() {
  static const Workspace host(Workspace::Server::own);
  static const std::string address = [] {
    host.sql("ALTER SYSTEM SET fsync = off");
    host.sql("SELECT pg_reload_conf()");
    return without_line_end(host.output({"db", "url"}));
  }();
  static int count = 0;
  const std::string name = fmt::format("test_{}", ++count);
  host.sql("CREATE DATABASE " + name + " STRATEGY file_copy");
  return address + "&dbname=" + name;
}

}  // namespace

Workspace::Workspace(Server server) {
  // Under root, the user postgres must be able to enter it.
  std::filesystem::permissions(folder_.path(), static_cast<std::filesystem::perms>(0755));
  if (server == Server::shared) database_ = new_shared_database();
}

Workspace::~Workspace() {
  try {
    if (database_.empty()) run({"db", "stop"});
  } catch (const io::Error&) {
    // The program cannot be started, so it started no server.
  }
}

std::string Workspace::write(const std::filesystem::path& name, std::string_view content) const {
  const auto file = path(name);
  std::filesystem::create_directories(file.parent_path());
  io::write_file(file, content);
  std::filesystem::last_write_time(file,
                                   std::filesystem::last_write_time(file) - std::chrono::hours(1));
  return file;
}

io::Command Workspace::command(const std::vector<std::string>& arguments, std::string input) const {
  io::Command made{{binary_path("listreader")},
                   std::move(input),
                   {"LISTREADER_DB=" + database_, "LISTREADER_HOME=" + path("home").string()}};
  made.arguments.insert(made.arguments.end(), arguments.begin(), arguments.end());
  return made;
}

io::Outcome Workspace::run(const std::vector<std::string>& arguments, std::string input) const {
  return io::run(command(arguments, std::move(input)));
}

std::string Workspace::output(const std::vector<std::string>& arguments, std::string input) const {
  const io::Outcome outcome = run(arguments, std::move(input));
  if (outcome.status != 0) {
    throw std::runtime_error(
        fmt::format("`{}` gave {}: {}", arguments.at(0), outcome.status, outcome.errors));
  }
  return outcome.output;
}

std::string Workspace::sql(const std::string& query) const {
  return without_line_end(output({"db", "psql", "-XqAt", "-v", "ON_ERROR_STOP=1", "-c", query}));
}

}  // namespace listreader::test
