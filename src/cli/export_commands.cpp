#include <unistd.h>

#include "app/runs.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "cli/reports.hpp"
#include "io/output.hpp"
#include "io/phrases.hpp"

namespace listreader::cli {
namespace {

void run_extract(Invocation& invocation) {
  app::OpenBook book(invocation.library(), invocation.book(), app::OpenBook::Boxes::with);
  report(book.name(), app::extract(book));
}

void run_export(Invocation& invocation) {
  const app::ExportOptions options = export_options_from(invocation);
  const std::string name = book_or_series(invocation);
  const std::string file = invocation.text("output").value_or("-");
  refuse_to_overwrite_work(file);
  if (options.format == "xlsx" && file == "-" && isatty(STDOUT_FILENO) != 0) {
    throw io::UsageError("a workbook cannot be shown here; name a file, as in -o {}.xlsx", name);
  }
  auto output = io::Output::as_named(file);
  const auto write = invocation.has("series") ? app::export_series : app::export_book;
  const app::Exported exported = write(invocation.library(), name, options, output);
  output.commit();
  for (const std::string& book : exported.needing_labels) report_needs_labels(book);
  const bool is_all_said = exported.records == 0 && !exported.needing_labels.empty();
  if (file != "-" && options.format != "text" && !is_all_said) {
    say("{}: wrote {} to {}", name, io::counted(exported.records, "record"), file);
  }
}

void run_base(Invocation& invocation) {
  if (!invocation.operands().empty()) {
    app::set_base(invocation.library(), invocation.operands()[0]);
  }
  print(app::rdf_names(invocation.library()).base().text() + '\n');
}

}  // namespace

std::vector<Command> export_commands() {
  return {
      {"extract", "BOOK", "Extract every record, and store the run", {}, run_extract},
      {"export", "[BOOK]", "Write the records of a book or a series",
       joined({{series_option()}, export_options()}), run_export},
      {"base", "[IRI]", "Print or set the base that all IRIs start with", {}, run_base},
  };
}

}  // namespace listreader::cli
