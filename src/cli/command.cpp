#include "cli/command.hpp"

#include <algorithm>
#include <iterator>

namespace listreader::cli {

namespace {

Topic topic(std::string title, std::initializer_list<std::vector<Command>> lists) {
  Topic joined{std::move(title)};
  for (const auto& list : lists) std::ranges::copy(list, std::back_inserter(joined.commands));
  return joined;
}

}  // namespace

const std::vector<Topic>& topics() {
  static const std::vector<Topic> all{
      topic("Work in your browser", {serve_commands()}),
      topic("Add and keep books", {ingest_commands(), status_commands(), library_commands()}),
      topic("Say what a record holds", {form_commands()}),
      topic("Label", {question_commands(), answer_commands(), work_commands()}),
      topic("See how a book is built",
            {section_commands(), outline_commands(), template_commands()}),
      topic("Extract, export and publish",
            {export_commands(), publishing_commands(), sync_commands()}),
      topic("Measure accuracy", {audit_commands(), evaluation_commands()}),
      topic("Find names and people", {search_commands(), people_commands()}),
      topic("Give each spelling a standard form", {value_commands()}),
      topic("Find names of one kind in web pages", {sibling_commands()}),
      topic("Look after the database", {database_commands()}),
      topic("Set up your shell", {help_commands()})};
  return all;
}

const std::vector<Command>& commands() {
  static const std::vector<Command> all = [] {
    std::vector<Command> joined;
    for (const Topic& each : topics()) std::ranges::copy(each.commands, std::back_inserter(joined));
    return joined;
  }();
  return all;
}

const std::vector<Option>& global_options() {
  static const std::vector<Option> options{
      {"db", "URL", "Use this PostgreSQL; by default that of LISTREADER_DB, or else a private one"},
      {"threads", "N", "Use at most this many threads; by default one for each core"},
      {"help", "", "Show the command's help", 'h'},
  };
  return options;
}

}  // namespace listreader::cli
