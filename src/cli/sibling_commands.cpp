#include <cmath>

#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "cli/sibling_reports.hpp"
#include "io/output.hpp"
#include "io/phrases.hpp"
#include "weblists/classifier.hpp"
#include "weblists/use_cases/labels.hpp"
#include "weblists/use_cases/mining.hpp"
#include "weblists/use_cases/sets.hpp"

namespace listreader::cli {
namespace {

// As a float, 0.3 is a little over the score 0.3.
double threshold_from(const Invocation& invocation) {
  return std::round(1e6 * invocation.fraction("threshold").value_or(weblists::kDefaultThreshold)) /
         1e6;
}

void say_if_nothing_is_mined(weblists::Database& database) {
  if (!weblists::has_mined_pages(database)) {
    say("no pages have been mined; run `listreader siblings mine PATH`");
  }
}

void mine_paths(weblists::Database& database, const std::vector<std::filesystem::path>& paths) {
  const weblists::Mined mined = weblists::mine_pages(
      database, paths, [](std::string_view reason) { say("skipped {}", reason); });
  if (mined.read + mined.skipped == 0) {
    throw io::Error("{}: no HTML pages here; name HTML or WARC files, or a folder of them",
                    paths.front().string());
  }
  say("{} added, with {}; {} already known, {} skipped", io::counted(mined.stored.pages, "page"),
      io::counted(mined.stored.lists, "list"), mined.read - mined.stored.pages, mined.skipped);
}

void run_siblings_mine(Invocation& invocation) {
  weblists::Database database(invocation.database_address());
  mine_paths(database, {invocation.operands().begin(), invocation.operands().end()});
}

void run_siblings_train(Invocation& invocation) {
  weblists::Database database(invocation.database_address());
  const weblists::Recipe recipe =
      weblists::parse_recipe(invocation.text("classifier").value_or("names"),
                             invocation.text("kernel"), invocation.text("features"));
  const int repeats = invocation.integer("repeats", 1, 100).value_or(5);
  std::optional<io::Output> model;
  if (const auto file = invocation.text("output")) model.emplace(*file, io::compression_of(*file));
  const auto& operands = invocation.operands();
  if (operands.size() > 1) mine_paths(database, {operands.begin() + 1, operands.end()});

  const auto labelled = weblists::load_examples(database, operands[0], invocation.text("extra"));
  weblists::Examples examples;
  for (const weblists::Example& example : labelled) examples.push_back(&example);
  const auto predictions = weblists::cross_validate(recipe, examples, repeats);
  say("{} in {} folds by site, {}", io::counted(predictions.size() / repeats, "list"),
      weblists::kFolds, io::counted(repeats, "time"));
  print(invocation.has("json") ? validation_json(predictions) : validation_table(predictions));
  if (!model) return say("to keep the model, add -o FILE");
  model->write(weblists::Classifier(recipe, examples).to_bytes());
  model->commit();
  say("to score with the model, run `listreader siblings use {}`", invocation.required("output"));
}

void run_siblings_use(Invocation& invocation) {
  weblists::Database database(invocation.database_address());
  const std::string& model = invocation.operands()[0];
  weblists::use_sibling_model(database, model == "shipped" ? std::nullopt : std::optional(model));
}

void run_siblings_export(Invocation& invocation) {
  weblists::Database database(invocation.database_address());
  const std::string file = invocation.text("output").value_or("-");
  const bool all_lists = invocation.has("all");
  const std::string implied = app::format_for_file(file, invocation.text("format"));
  weblists::SiblingExport options{
      invocation.text("format").value_or(all_lists && implied != "csv" ? "jsonl" : implied),
      threshold_from(invocation), all_lists};
  options.check();
  options.names = app::rdf_names(invocation.library());
  auto output = io::Output::as_named(file);
  const std::size_t count = weblists::export_siblings(database, options, output);
  output.commit();
  if (file != "-") say("wrote {} to {}", io::counted(count, all_lists ? "list" : "set"), file);
  if (count == 0) say_if_nothing_is_mined(database);
}

void run_siblings_report(Invocation& invocation) {
  weblists::Database database(invocation.database_address());
  const double threshold = threshold_from(invocation);
  print(crawl_tables(weblists::report_crawl(database, threshold, invocation.text("labels"))));
  say_if_nothing_is_mined(database);
}

void run_siblings_expand(Invocation& invocation) {
  weblists::Database database(invocation.database_address());
  const double threshold = threshold_from(invocation);
  const std::size_t limit = invocation.integer("limit", 1).value_or(100);
  weblists::refresh_sibling_scores(database);
  auto ranking = weblists::expand_names(database, invocation.operands(), threshold);
  if (ranking.empty()) {
    say("no set holds any of these names beside others; mine more pages, or lower --threshold");
  } else if (ranking.size() > limit) {
    say("the first {} of {}; --limit shows more", limit, ranking.size());
    ranking.resize(limit);
  }
  std::string lines;
  for (const weblists::Sibling& sibling : ranking) {
    lines += fmt::format("{}\t{:.3f}\t{}\n", printable(sibling.name), sibling.score, sibling.sets);
  }
  print(lines);
}

void run_siblings_publish(Invocation& invocation) {
  weblists::Database database(invocation.database_address());
  const double threshold = threshold_from(invocation);
  rdf::GraphStore graph_store(invocation.required("graph-store"));
  const weblists::PublishedSets sent = weblists::publish_siblings(
      database, threshold, app::rdf_names(invocation.library()), graph_store);
  say("published {} as {}", io::counted(sent.sets, "set"), io::counted(sent.triples, "triple"));
  print(sent.graph + '\n');
}

}  // namespace

std::vector<Command> sibling_commands() {
  const Option threshold{"threshold", "SCORE",
                         "From 0 to 1, by default 0.5; higher gives fewer and surer sets"};
  return {
      {"siblings mine",
       "PATH...",
       "Find lists of names in HTML files, folders and WARC crawls",
       {},
       run_siblings_mine},
      {"siblings expand",
       "NAME...",
       "Print more names of the same kind as these, from the mined lists",
       {threshold, {"limit", "N", "Print at most so many; by default 100"}},
       run_siblings_expand},
      {"siblings export",
       "",
       "Write the sets of names that were mined",
       {{"format", "NAME", "turtle (the default), ntriples, nquads, trig, csv or jsonl"},
        {"all", "", "Every list that passes the filter, with its score, as jsonl or csv"},
        threshold,
        output_option()},
       run_siblings_export},
      {"siblings publish",
       "",
       "Send the sets to a triple store, in place of what was sent before",
       {graph_store_option(), threshold},
       run_siblings_publish},
      {"siblings report",
       "",
       "Print statistics of the mined lists",
       {{"labels", "FILE", "Judge the lists by these labels, and not by their scores"}, threshold},
       run_siblings_report},
      {"siblings train",
       "LABELS [PATH...]",
       "Cross-validate and train a classifier, after mining any paths",
       {{"classifier", "NAME", "names (the default), or the paper's c-svc, nu-svc or one-class"},
        {"kernel", "NAME", "For the paper's: rbf (the default), linear, polynomial or sigmoid"},
        {"features", "LIST",
         "For the paper's: some of Type,Length,MinIF,MaxIF,AvgIF,AvgLgth,Longest,NoLinks,AllLinks"},
        {"extra", "FILE", "More labels to learn from, which count in no figure"},
        {"repeats", "N", "Cross-validate so many times, with other folds; by default 5"},
        {"output", "FILE", "Write the model, trained on all the labels", 'o'},
        json_option()},
       run_siblings_train},
      {"siblings use",
       "MODEL",
       "Score all lists with this model from now on; 'shipped' is the built-in one",
       {},
       run_siblings_use},
  };
}

}  // namespace listreader::cli
