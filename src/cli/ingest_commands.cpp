#include "app/books.hpp"
#include "app/templates.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "cli/reports.hpp"
#include "io/charset.hpp"
#include "io/files.hpp"
#include "io/output.hpp"

namespace listreader::cli {
namespace {

void run_ingest(Invocation& invocation) {
  const auto query = invocation.text("sql");
  if (query.has_value() != invocation.operands().empty() || (invocation.has("from") && !query)) {
    throw io::UsageError(
        "write `listreader ingest PATH...` or `listreader ingest --sql QUERY [--from URL]`");
  }
  const app::IngestOptions options = ingest_options_from(invocation);
  app::Library& library = invocation.library();
  const auto& paths = invocation.operands();
  for (const app::Ingested& ingested :
       query ? app::ingest_query(library, invocation.text("from").value_or(library.address()),
                                 *query, options)
             : app::ingest_paths(library, {paths.begin(), paths.end()}, options)) {
    report(ingested);
  }
}

void run_whole_job(Invocation& invocation) {
  const app::ExportOptions exporting = export_options_from(invocation);
  app::check_method(invocation.text("method").value_or("refined"));
  const app::IngestOptions options = ingest_options_from(invocation);
  const auto labels_file = invocation.text("labels");
  const std::string labels = labels_file ? io::read_text(*labels_file) : "";
  const std::string& path = invocation.operands()[0];
  refuse_to_overwrite(invocation,
                      {path, labels_file.value_or(""), invocation.text("form").value_or("")});
  refuse_to_overwrite_work(invocation.text("output").value_or("-"));
  auto output = io::Output::as_named(invocation.text("output").value_or("-"));
  ingest::Book read = app::read_one_book(path, options);

  app::Library& library = invocation.library();
  const auto [ingested, answers] = app::ingest_for_answers(
      library, std::move(read), options, labels, io::input_name(labels_file.value_or("")));
  report(ingested);
  app::change_book(library, ingested.name, {.method = invocation.text("method")});
  {
    app::OpenBook book(library, ingested.name, app::OpenBook::Boxes::with);
    if (labels_file) report(ingested.name, app::store_answers(book, answers));
    report(book.name(), app::extract(book));
  }
  app::export_book(library, ingested.name, exporting, output);
  output.commit();
  app::store_templates(library, ingested.name);
}

}  // namespace

std::vector<Command> ingest_commands() {
  return {
      {"run", "PATH",
       "Store a book and your answers, extract its records and export them, in one go",
       joined({{{"labels", "FILE", "Records that you have labelled, as JSON Lines or in-line tags"},
                method_option()},
               export_options(),
               ingest_options()}),
       run_whole_job},
      {"ingest", "[PATH...]", "Store books from files, folders, archives or a table of your own",
       joined({ingest_options(),
               {{"sql", "QUERY", "A query with the columns book, page and text, in place of paths"},
                {"from", "URL", "The database that the query runs in; by default that of --db"}}}),
       run_ingest},
  };
}

}  // namespace listreader::cli
