#include "app/work.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "formats/work_file.hpp"
#include "io/charset.hpp"
#include "io/files.hpp"
#include "io/phrases.hpp"

namespace listreader::cli {
namespace {

void run_save_work(Invocation& invocation) {
  const app::SavedWork saved = app::save_work(invocation.library(), invocation.book());
  const std::string file = invocation.text("output").value_or("-");
  if (!formats::is_work_file(start_of_file(file)) ||
      !app::may_replace(saved, io::read_text(file))) {
    refuse_to_overwrite_work(file);
  }
  write_named_file(file, saved.content);
  say("{}: saved the work on {}, with {}", invocation.book(), io::counted(saved.books, "book"),
      io::counted(saved.answers, "answer"));
}

void run_load_work(Invocation& invocation) {
  const std::string& file = invocation.operands()[1];
  const std::string content = io::read_text(file);
  for (const app::LoadedWork& loaded :
       app::load_work(invocation.library(), invocation.book(), content, io::input_name(file))) {
    say("{}: {}", loaded.book, loaded.outcome);
  }
}

}  // namespace

std::vector<Command> work_commands() {
  return {
      {"work save",
       "BOOK",
       "Save all your work on a book and its series in one file",
       {output_option()},
       run_save_work},
      {"work load",
       "BOOK FILE",
       "Load a file from `work save` into a stored book or series",
       {},
       run_load_work},
  };
}

}  // namespace listreader::cli
