#include "cli/console.hpp"
#include "cli/help.hpp"

namespace listreader::cli {

std::vector<Command> help_commands() {
  return {
      {"manual", "", "Print the man page", {}, [](Invocation&) { print(manual_page()); }},
      {"completion",
       "",
       "Print the completion script for bash",
       {},
       [](Invocation&) { print(bash_completion()); }},
  };
}

}  // namespace listreader::cli
