#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/invocation.hpp"

namespace listreader::cli {

/// Removes the command's name from the arguments, among which global options may come first.
/// It is empty if there is none, and may name a group, such as "db".
std::string take_command_name(std::vector<std::string>& arguments);

/// Checks the options and, unless help is asked for, the number of operands.
Invocation parse_arguments(const Command& command, std::vector<std::string> arguments);

}  // namespace listreader::cli
