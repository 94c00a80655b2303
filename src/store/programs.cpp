#include "store/programs.hpp"

#include <cstdlib>
#include <filesystem>

#include "io/error.hpp"
#include "store/address.hpp"

namespace listreader::store {

std::string postgres_program(std::string_view name, std::string_view version) {
  namespace fs = std::filesystem;
  if (const char* folder = std::getenv("LISTREADER_PG_BIN")) return fs::path(folder) / name;
  std::string found(name);
  long newest = 0;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator("/usr/lib/postgresql", absent)) {
    const std::string major = entry.path().filename();
    const long number = std::strtol(major.c_str(), nullptr, 10);
    const fs::path program = entry.path() / "bin" / name;
    if ((version.empty() || version == major) && number > newest && fs::exists(program)) {
      newest = number;
      found = program;
    }
  }
  return found;
}

void run_or_throw(const io::Command& command, std::string_view failure) {
  const io::Outcome outcome = io::run(command);
  if (outcome.status == 0) return;
  constexpr int kNotFound = 127;
  throw io::Error("{}: {}{}", failure, outcome.errors.substr(0, outcome.errors.find('\n')),
                  outcome.status == kNotFound ? "; install the package postgresql" : "");
}

void become_psql(const std::string& address, const std::vector<std::string>& arguments) {
  io::Command command{{postgres_program("psql")}, {}, as_environment(address), "postgresql-client"};
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  command.environment.emplace_back("PGOPTIONS=-c search_path=listreader,public -c jit=off");
  io::become(command);
}

}  // namespace listreader::store
