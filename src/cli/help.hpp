#pragma once

#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace listreader::cli {

/// The list of all commands, or of one group's, such as "db". Empty if there is no such group.
std::string overview(std::string_view group = {});

std::string help_for(const Command& command);

/// In troff, for man.
std::string manual_page();

std::string bash_completion();

}  // namespace listreader::cli
