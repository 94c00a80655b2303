#include "app/answers.hpp"
#include "app/linking.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "cli/reports.hpp"
#include "formats/work_file.hpp"
#include "io/charset.hpp"
#include "io/files.hpp"
#include "io/phrases.hpp"

namespace listreader::cli {
namespace {

void run_label(Invocation& invocation) {
  const std::string& file = invocation.operands()[1];
  const std::string content = io::read_text(file);
  app::OpenBook book(invocation.library(), invocation.book());
  const auto answers =
      formats::read_answers(content, io::input_name(file), book.document(), book.form());
  report(book.name(), app::store_answers(book, answers));
}

void report_reversal(const app::OpenBook& book, std::string_view verb,
                     const app::Reversal& reversal) {
  print(formats::answers_to_jsonl(reversal.gone, book.document()));
  say("{}: {} the step that {}; it has {}", book.name(), verb, reversal.summary,
      io::counted(book.answers().size(), "answer"));
}

void report_series_reversal(const std::string& series, std::string_view done,
                            const std::optional<std::string>& summary) {
  if (!summary) throw io::Error("the series '{}' has no such step on values or people", series);
  say("{}: {} the step that {}", series, done, *summary);
}

void run_undo(Invocation& invocation) {
  const std::string name = book_or_series(invocation);
  if (invocation.has("series")) {
    return report_series_reversal(name, "took back",
                                  app::undo_in_series(invocation.library(), name));
  }
  app::OpenBook book(invocation.library(), invocation.book());
  const auto reversal = app::undo(book);
  if (!reversal) throw io::Error("'{}' has no answer or other step to take back", book.name());
  report_reversal(book, "took back", *reversal);
}

void run_redo(Invocation& invocation) {
  const std::string name = book_or_series(invocation);
  if (invocation.has("series")) {
    return report_series_reversal(name, "made again",
                                  app::redo_in_series(invocation.library(), name));
  }
  app::OpenBook book(invocation.library(), invocation.book());
  const auto reversal = app::redo(book);
  if (!reversal) throw io::Error("'{}' has had nothing undone since its last step", book.name());
  report_reversal(book, "made again", *reversal);
}

void run_history(Invocation& invocation) {
  std::vector<std::vector<std::string>> rows{{"STEP", "STATE", "WHAT IT DID"}};
  const std::string name = book_or_series(invocation);
  for (const app::Step& step : invocation.has("series")
                                   ? app::series_history(invocation.library(), name)
                                   : app::history({invocation.library(), name})) {
    rows.push_back({std::to_string(step.number), step.undone ? "undone" : "done", step.summary});
  }
  print(as_table(rows));
}

void run_withdraw(Invocation& invocation) {
  const int page = parse_integer(invocation.operands()[1], "PAGE", 1);
  const int offset = parse_integer(invocation.operands()[2], "OFFSET", 0);
  app::OpenBook book(invocation.library(), invocation.book());
  const text::Span span{{page, offset}, {page, offset + 1}};
  app::LabellingStep step;
  if (invocation.has("unplaced")) {
    step = app::withdraw_unplaced(book, span.start);
  } else if (book.document().holds(span)) {
    step = app::store_answers(book, {.withdrawn = {book.document().range(span)}});
  }
  if (step.retired == 0) {
    throw io::Error("no answer covers offset {} of page {}; `listreader answers{}` lists them",
                    offset, page, invocation.has("unplaced") ? " --unplaced" : "");
  }
  report(book.name(), step);
}

// Only answers take the place of answers.
void write_answers(const Invocation& invocation, const std::string& answers) {
  const std::string file = invocation.text("output").value_or("-");
  if (answers.empty() || formats::is_work_file(start_of_file(file))) refuse_to_overwrite_work(file);
  write_named_file(file, answers);
}

void run_answers(Invocation& invocation) {
  const app::OpenBook book(invocation.library(), invocation.book());
  const std::vector<app::UnplacedAnswer> unplaced = app::unplaced_answers(book);
  if (invocation.has("unplaced")) {
    std::string listing;
    for (const app::UnplacedAnswer& answer : unplaced) listing += answer.jsonl;
    return write_answers(invocation, listing);
  }
  write_answers(invocation, app::answers_as_jsonl(book));
  if (unplaced.empty()) return;
  say("{}: this leaves out {} that today's text has no place for; see --unplaced, or save all with "
      "`listreader work save`",
      book.name(), io::counted(unplaced.size(), "answer"));
}

}  // namespace

std::vector<Command> answer_commands() {
  const Option series{"series", "NAME",
                      "Work on your decisions about this series' people and values, not on a book"};
  return {
      {"label",
       "BOOK FILE",
       "Store the records that you labelled in FILE (JSON Lines or tags; - is standard input)",
       {},
       run_label},
      {"undo",
       "[BOOK]",
       "Take back your last change, and print any answers that this removes",
       {series},
       run_undo},
      {"redo", "[BOOK]", "Restore the change that you last undid", {series}, run_redo},
      {"history", "[BOOK]", "List the changes that can be undone or redone", {series}, run_history},
      {"withdraw",
       "BOOK PAGE OFFSET",
       "Remove the answer that covers this character of this page",
       {{"unplaced", "",
         "Remove an answer that `answers --unplaced` lists, by the place that it gives"}},
       run_withdraw},
      {"answers",
       "BOOK",
       "Print the book's answers, as a file that `label` reads",
       {output_option(),
        {"unplaced", "",
         "Print only the answers that could not be found again after the text changed"}},
       run_answers},
  };
}

}  // namespace listreader::cli
