// Results go to standard output, and messages to standard error.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace listreader::cli {

class Invocation;

/// Throws if standard output cannot take it.
void print(std::string_view text);

/// Whole or not at all, and compressed if its name ends in .gz or .zst.
void write_named_file(const std::string& file, std::string_view text);

/// Writes to the file of --output, or else prints.
void write_result(const Invocation& invocation, std::string_view text);
Option output_option();

/// Its first 64 KB; empty unless it is a regular file.
std::string start_of_file(const std::string& file);

/// Throws if it is a file of answers or of saved work.
void refuse_to_overwrite_work(const std::string& file);

/// Throws if --output is one of the files that the command reads.
void refuse_to_overwrite(const Invocation& invocation, const std::vector<std::string>& inputs);

/// Text on one line, with nothing in it that a terminal would obey. It is cut after `width`
/// characters.
std::string printable(std::string_view text, std::size_t width = std::string::npos);

void say_line(std::string_view message);

template <typename... Args>
void say(fmt::format_string<Args...> format, Args&&... args) {
  say_line(fmt::format(format, std::forward<Args>(args)...));
}

/// Rows in aligned columns.
std::string as_table(const std::vector<std::vector<std::string>>& rows);

/// "93%", from 0.937. As on the page, the tenths are cut off, so that 100% means all.
std::string percent(double fraction);

}  // namespace listreader::cli
