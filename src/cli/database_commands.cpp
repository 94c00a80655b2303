#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "io/phrases.hpp"
#include "store/backup.hpp"
#include "store/private_cluster.hpp"
#include "store/programs.hpp"
#include "store/runs.hpp"

namespace listreader::cli {
namespace {

void run_stop(Invocation& invocation) {
  if (!invocation.database_address().empty()) {
    return say(
        "the database is your own, so it stays up; unset LISTREADER_DB to stop the private one");
  }
  const bool was_running = store::PrivateCluster(store::default_home()).stop();
  say("the private database {}", was_running ? "has stopped" : "was not running");
}

void run_backup(Invocation& invocation) {
  const auto& operands = invocation.operands();
  if (operands.empty() != invocation.has("output")) {
    throw io::UsageError("write `listreader db backup FILE`");
  }
  store::back_up(invocation.database(),
                 operands.empty() ? invocation.required("output") : operands[0]);
}

void run_restore(Invocation& invocation) {
  store::Connection& database = invocation.database();
  if (!invocation.has("force") && store::read(database, store::holds_data)) {
    throw io::Error("the database is not empty; back it up, and add --force to replace all of it");
  }
  store::restore(database, invocation.operands()[0]);
  say("restored {}", invocation.operands()[0]);
}

void run_prune(Invocation& invocation) {
  const int keep = invocation.integer("keep", 1).value_or(1);
  std::optional<std::string> book;
  if (!invocation.operands().empty()) {
    book = store::read(invocation.database(), store::get_book, invocation.book()).name;
  }
  say("deleted {}",
      io::counted(store::write(invocation.database(), store::prune_runs, keep, book), "old run"));
}

}  // namespace

std::vector<Command> database_commands() {
  return {
      {"db url",
       "",
       "Print the database's address, for other clients",
       {},
       [](Invocation& invocation) { print(invocation.database().address() + '\n'); }},
      {"db psql",
       "[ARGUMENT...]",
       "Open psql on the tables, with any of its own arguments",
       {},
       [](Invocation& invocation) {
         store::become_psql(invocation.database().address(), invocation.operands());
       },
       true},
      {"db stop", "", "Stop the private database", {}, run_stop},
      {"db backup",
       "[FILE]",
       "Write everything to a file",
       {{"output", "FILE", "The same as FILE", 'o'}},
       run_backup},
      {"db restore",
       "FILE",
       "Read a backup into an empty database",
       {{"force", "", "Even if that replaces what the database holds"}},
       run_restore},
      {"db prune",
       "[BOOK]",
       "Delete old runs",
       {{"keep", "N", "How many of each book to keep; by default 1"}},
       run_prune},
  };
}

}  // namespace listreader::cli
