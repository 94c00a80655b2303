#include "cli/console.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>

#include "cli/invocation.hpp"
#include "formats/answer_file.hpp"
#include "io/archive.hpp"
#include "io/files.hpp"
#include "io/output.hpp"
#include "text/unicode.hpp"

namespace listreader::cli {

void print(std::string_view text) { io::write_file("-", text); }

void write_named_file(const std::string& file, std::string_view text) {
  auto output = io::Output::as_named(file);
  output.write(text);
  output.commit();
}

void write_result(const Invocation& invocation, std::string_view text) {
  const std::string file = invocation.text("output").value_or("-");
  refuse_to_overwrite_work(file);
  write_named_file(file, text);
}

std::string start_of_file(const std::string& file) {
  std::error_code absent;
  if (file == "-" || !std::filesystem::is_regular_file(file, absent)) return {};
  constexpr std::size_t kBytes = 1 << 16;
  std::string start;
  try {
    io::Unpacker unpacker(file);
    for (std::string_view block; start.size() < kBytes && !(block = unpacker.read()).empty();)
      start += block;
  } catch (const io::Error&) {
    return start;  // of a damaged file, as much as can be read
  }
  return start;
}

void refuse_to_overwrite_work(const std::string& file) {
  if (formats::holds_users_work(start_of_file(file))) {
    throw io::UsageError("{} holds answers; name another file for the output, or delete it", file);
  }
}

Option output_option() {
  return {"output", "FILE", "Write here, not to standard output; add .gz or .zst to compress", 'o'};
}

void refuse_to_overwrite(const Invocation& invocation, const std::vector<std::string>& inputs) {
  const std::string output = invocation.text("output").value_or("");
  for (const std::string& input : inputs) {
    std::error_code absent;
    if (std::filesystem::is_regular_file(output, absent) &&
        std::filesystem::equivalent(output, input, absent)) {
      throw io::UsageError("{} is read by this command; name another file for the output", output);
    }
  }
}

std::string printable(std::string_view text, std::size_t width) {
  std::u32string characters = text::to_code_points(text);
  if (characters.size() > width) characters = characters.substr(0, width) + U'…';
  std::ranges::replace_if(
      characters, [](char32_t each) { return each < 0x20 || (each >= 0x7F && each < 0xA0); }, U' ');
  return text::to_utf8(characters);
}

void say_line(std::string_view message) { std::cerr << printable(message) + '\n'; }

std::string as_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], text::count_code_points(row[column]));
    }
  }
  std::string table;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += printable(row[column]);
      line.append(widths[column] + 2 - text::count_code_points(row[column]), ' ');
    }
    table += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return table;
}

std::string percent(double fraction) {
  return fmt::format("{}%", std::lround(1000 * fraction) / 10);
}

}  // namespace listreader::cli
