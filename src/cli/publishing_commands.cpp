#include "app/publishing.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "cli/reports.hpp"
#include "io/phrases.hpp"

namespace listreader::cli {
namespace {

void publish_whole_series(Invocation& invocation, const std::string& series,
                          rdf::GraphStore& graph_store, app::Overwrite overwrite) {
  const app::PublishedSeries sent =
      app::publish_series(invocation.library(), series, graph_store, overwrite);
  for (const std::string& book : sent.needing_labels) report_needs_labels(book);
  say("{}: published {} of {}", series, io::counted(sent.records, "record"),
      io::counted(sent.books, "book"));
  report_foreign_graphs(sent.foreign_graphs);
  for (const std::string& graph : sent.graphs) print(graph + '\n');
  if (sent.books == 0) throw ReportedFailure();
}

void run_publish(Invocation& invocation) {
  const std::string name = book_or_series(invocation);
  rdf::GraphStore graph_store(invocation.required("graph-store"));
  const auto overwrite = invocation.has("force") ? app::Overwrite::anything : app::Overwrite::own;
  if (invocation.has("series"))
    return publish_whole_series(invocation, name, graph_store, overwrite);
  const app::Published sent = app::publish(invocation.library(), name, graph_store, overwrite);
  say("{}: published {} as {}", invocation.book(), io::counted(sent.records, "record"),
      io::counted(sent.triples, "triple"));
  for (const std::string& graph : sent.series_graphs) say("<{}> is up to date", graph);
  for (const std::string& book : sent.left_out) {
    say("{}: is left out of the series' graphs, since its published run is gone; publish it again",
        book);
  }
  report_foreign_graphs(sent.foreign_graphs);
  print(sent.graph + '\n');
}

}  // namespace

std::vector<Command> publishing_commands() {
  return {
      {"publish",
       "[BOOK]",
       "Send a book or a series to a triple store, in place of what was sent before",
       {graph_store_option(),
        series_option(),
        {"force", "",
         "Replace a graph even if another library published it, or the book has no records now"}},
       run_publish},
  };
}

}  // namespace listreader::cli
