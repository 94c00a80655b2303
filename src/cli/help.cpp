#include "cli/help.hpp"

#include <map>

#include "app/program.hpp"
#include "cli/console.hpp"

namespace listreader::cli {
namespace {

constexpr std::string_view kPurpose = "turns the lists in scanned books into linked data";

std::string usage_of(const Command& command) {
  return command.operands.empty() ? command.name : command.name + ' ' + command.operands;
}

std::string usage_of(const Option& option) {
  return fmt::format("{}--{}{}{}", option.letter == 0 ? "" : fmt::format("-{}, ", option.letter),
                     option.name, option.value.empty() ? "" : " ", option.value);
}

std::string as_troff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char character : text) {
    if (character == '-' || character == '\\') escaped += '\\';
    escaped += character;
  }
  return escaped;
}

std::string troff_item(std::string_view term, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}.\n", as_troff(term), as_troff(meaning));
}

std::string troff_options(const std::vector<Option>& options) {
  std::string items;
  for (const Option& option : options) items += troff_item(usage_of(option), option.help);
  return items;
}

}  // namespace

std::string overview(std::string_view group) {
  std::string listing;
  for (const Topic& topic : topics()) {
    std::vector<std::vector<std::string>> rows;
    for (const Command& command : topic.commands) {
      if (group.empty() || command.name.starts_with(std::string(group) + ' ')) {
        rows.push_back({"", usage_of(command), command.summary});
      }
    }
    if (!rows.empty()) listing += fmt::format("{}:\n{}\n", topic.title, as_table(rows));
  }
  if (listing.empty()) return {};
  return fmt::format(
      "ListReader {}.\n\nUsage: listreader COMMAND [OPTION...]\n\n{}"
      "An answer is a record that you have labelled. A series is several volumes of one work.\n"
      "To start, run `listreader serve`. `listreader COMMAND --help` gives a command's options.\n",
      kPurpose, listing);
}

std::string help_for(const Command& command) {
  std::vector<std::vector<std::string>> rows;
  for (const auto* options : {&command.options, &global_options()}) {
    for (const Option& option : *options) rows.push_back({"", usage_of(option), option.help});
  }
  return fmt::format("{}.\n\nUsage: listreader {} [OPTION...]\n\n{}", command.summary,
                     usage_of(command), as_table(rows));
}

std::string manual_page() {
  std::string page = fmt::format(
      ".ds AD l\n"  // groff 1.23 cannot justify a line that holds one long word
      ".TH LISTREADER 1 \"\" \"ListReader {}\"\n.SH NAME\nlistreader \\- {}\n"
      ".SH SYNOPSIS\n.B listreader\n.I command\n.RI [ option ...]\n.SH DESCRIPTION\n"
      "ListReader finds the lists in OCR text, asks you to label a few records, extracts all the\n"
      "others, and writes them as RDF. Each command first catches up on the steps that\n"
      "it depends on. Results go to standard output, and messages to standard error.\n.SH "
      "COMMANDS\n",
      app::version(), kPurpose);
  for (const Topic& topic : topics()) {
    page += ".SS " + topic.title + '\n';
    for (const Command& command : topic.commands) {
      page += troff_item(usage_of(command), command.summary);
      if (!command.options.empty()) page += ".RS\n" + troff_options(command.options) + ".RE\n";
    }
  }
  return page + ".SH OPTIONS\n" + troff_options(global_options()) + ".SH ENVIRONMENT\n" +
         troff_item("LISTREADER_DB", "The address of your own PostgreSQL") +
         troff_item("LISTREADER_HOME", "The folder of the private database") +
         troff_item("LISTREADER_PG_BIN", "The folder of PostgreSQL's programs") +
         troff_item("LISTREADER_STORE_USER, LISTREADER_STORE_PASSWORD, LISTREADER_STORE_TOKEN",
                    "Credentials for the graph store") +
         ".SH EXIT STATUS\n0 for success, 1 for a failure, 2 for a usage error.\n"
         ".SH SEE ALSO\nThe manual in /usr/share/doc/listreader.\n";
}

std::string bash_completion() {
  std::map<std::string, std::string> words_after;  // by the words of the command typed so far
  for (const Command& command : commands()) {
    const std::size_t space = command.name.find(' ');
    words_after[""] += ' ' + command.name.substr(0, space);
    if (space != std::string::npos) {
      words_after[command.name.substr(0, space)] += command.name.substr(space);
    }
  }
  std::string cases;
  for (const auto& [typed, words] : words_after) {
    cases += fmt::format("    '{}') words='{}' ;;\n", typed, words);
  }
  for (const Command& command : commands()) {
    std::string words;
    for (const auto* options : {&command.options, &global_options()}) {
      for (const Option& option : *options) words += " --" + option.name;
    }
    cases +=
        fmt::format("    '{0}' | '{0} '*) [[ $2 == -* ]] && words='{1}' ;;\n", command.name, words);
  }
  return fmt::format(
      "_listreader() {{\n  local words=''\n  case \"${{COMP_WORDS[*]:1:COMP_CWORD-1}}\" in\n{}  "
      "esac\n"
      "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}}\n"
      "complete -o default -F _listreader listreader\n",
      cases);
}

}  // namespace listreader::cli
