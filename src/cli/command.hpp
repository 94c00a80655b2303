// `cli` is wording and transport: a command parses its options, calls one use case of `app`, and
// prints the result or the remedy. What the page could also want belongs in `app`.
//
// A command is declared once; its parsing, help, manual and completion all come from that.
#pragma once

#include <exception>
#include <string>
#include <vector>

namespace listreader::cli {

class Invocation;

struct Option {
  std::string name;
  std::string value;  // how help writes its value, such as FILE; empty for a switch
  std::string help;
  char letter = 0;
};

struct Command {
  std::string name;      // one word, or a group and a word: "db stop"
  std::string operands;  // such as "BOOK FILE", "PATH..." or "[BOOK]"
  std::string summary;
  std::vector<Option> options;
  void (*run)(Invocation&) = nullptr;
  bool passes_options_on = false;  // from the first that it does not know, all are operands
};

/// Ends a command that has already said what failed.
struct ReportedFailure : std::exception {};

/// The commands for one task.
struct Topic {
  std::string title;
  std::vector<Command> commands;
};

/// In the order of the help.
const std::vector<Topic>& topics();

/// Those of all topics.
const std::vector<Command>& commands();

/// The options that every command takes.
const std::vector<Option>& global_options();

// Each is defined in the file of its name.
std::vector<Command> ingest_commands();
std::vector<Command> template_commands();
std::vector<Command> question_commands();
std::vector<Command> answer_commands();
std::vector<Command> work_commands();
std::vector<Command> evaluation_commands();
std::vector<Command> serve_commands();
std::vector<Command> search_commands();
std::vector<Command> export_commands();
std::vector<Command> publishing_commands();
std::vector<Command> sync_commands();
std::vector<Command> status_commands();
std::vector<Command> library_commands();
std::vector<Command> section_commands();
std::vector<Command> outline_commands();
std::vector<Command> audit_commands();
std::vector<Command> value_commands();
std::vector<Command> people_commands();
std::vector<Command> form_commands();
std::vector<Command> sibling_commands();
std::vector<Command> database_commands();
std::vector<Command> help_commands();

}  // namespace listreader::cli
