#include "app/evaluation.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "io/charset.hpp"
#include "io/files.hpp"

namespace listreader::cli {
namespace {

void run_evaluate(Invocation& invocation) {
  app::EvaluationOptions options{invocation.words("method"), invocation.numbers("pages")};
  if (invocation.has("budgets")) options.budgets = invocation.numbers("budgets");
  const std::string file = invocation.required("gold");
  const std::string content = io::read_text(file);
  const app::OpenBook book(invocation.library(), invocation.book());
  auto gold = formats::read_answers(content, io::input_name(file), book.document(), {});
  const auto curves = app::evaluate(book, std::move(gold.records), options);
  print(evaluation::curves_as_table(curves));
  if (const auto plot = invocation.text("plot")) {
    write_named_file(*plot, evaluation::curves_as_svg(curves, book.name()));
  }
}

}  // namespace

std::vector<Command> evaluation_commands() {
  return {
      {"evaluate",
       "BOOK",
       "Measure how accuracy grows with labelling, on pages that you have fully labelled",
       {{"gold", "FILE",
         "The right answer for every record of some pages, as `label` would read it"},
        {"pages", "LIST",
         "The pages that the gold covers; by default those where its records start"},
        {"method", "LIST",
         "The methods to compare, such as refined,hmm,regex; by default the book's"},
        {"budgets", "LIST", "Score after this many labelled fields; by default 25,50,100,200,400"},
        {"plot", "FILE", "Also draw the curves, as SVG"}},
       run_evaluate},
  };
}

}  // namespace listreader::cli
