// Measures the refined method on the books with gold labels, as means over seeds.
#include <fmt/format.h>

#include <cxxopts.hpp>
#include <map>

#include "calibration.hpp"
#include "evaluation/learning_curve.hpp"
#include "rows.hpp"
#include "settings.hpp"

namespace listreader::bench {
namespace {

using Figures = std::vector<double>;
using evaluation::kDefaultBudgets;

struct Plan {
  std::filesystem::path data;
  std::string books;
  int seeds = 1;
  std::vector<int> budgets;  // of the volumes
  tagger::Settings settings;
  std::filesystem::path replay;
  bool lists_errors = false;

  std::vector<Session> sessions(const Book& book) const {
    std::vector<Session> all;
    for (tagger::Settings each = settings; each.seed < static_cast<unsigned>(seeds); ++each.seed) {
      for (const Session& session : sessions_of(book, each, replay)) all.push_back(session);
    }
    return all;
  }
};

/// Figures that are not numbers are left out.
Figures means_of(const std::vector<Figures>& rows) {
  Figures means;
  for (std::size_t column = 0; column < rows.at(0).size(); ++column) {
    double sum = 0;
    double count = 0;
    for (const Figures& row : rows) {
      if (std::isnan(row[column])) continue;
      sum += row[column];
      ++count;
    }
    means.push_back(sum / count);
  }
  return means;
}

void print_row(const std::string& name, const Figures& figures) {
  fmt::print("{:34}{:>8.1f}\n", name, fmt::join(figures, ""));
  std::fflush(stdout);
}

void print_head(std::initializer_list<const char*> columns) {
  fmt::print("{:34}{:>8}\n", "", fmt::join(columns, ""));
}

Figures curve_of(const Plan& plan, const Book& book) {
  std::vector<Figures> runs;
  for (const Session& session : plan.sessions(book)) {
    Figures& figures = runs.emplace_back();
    double area = 0;
    evaluation::Score last;
    session.run(kDefaultBudgets, [&](int /*budget*/, auto& extractor, const auto& answers) {
      last = evaluation::score(book.document, book.gold, extractor.extract().records, answers);
      area += figures.emplace_back(last.field.f1) / kDefaultBudgets.size();
    });
    figures.insert(figures.end(), {area, last.record.f1, last.nested});
  }
  return means_of(runs);
}

const std::initializer_list<const char*> kCurveColumns{"25",  "50",  "100",    "200",
                                                       "400", "ALC", "record", "nested"};

void print_curves(const Plan& plan) {
  print_head(kCurveColumns);
  std::vector<Figures> rows;
  for (const Book& book : load_books(plan.data / "corpus/labelled", plan.books)) {
    print_row(book.name, rows.emplace_back(curve_of(plan, book)));
  }
  print_row("mean", means_of(rows));
}

void print_ablations(const Plan& plan) {
  print_head(kCurveColumns);
  const std::vector<Book> books = load_books(plan.data / "corpus/labelled", plan.books);
  // All but the random questions have the same answers.
  const std::filesystem::path kept = plan.replay.empty() ? "build/accuracy-questions" : plan.replay;
  if (plan.replay.empty()) remove_all(kept);
  create_directories(kept);
  for (const char* changes : {"", "random_questions=1", "rounds=0", "kinship=0", "typography=0",
                              "novel_sort=0,novel_pause=0", "dropout=0"}) {
    Plan changed = plan;
    changed.settings = with_changes(plan.settings, changes);
    changed.replay = changed.settings.random_questions ? "" : kept;
    std::vector<Figures> rows;
    rows.reserve(books.size());
    for (const Book& book : books) rows.push_back(curve_of(changed, book));
    print_row(*changes == 0 ? "the whole method" : changes, means_of(rows));
  }
}

void print_volumes(const Plan& plan) {
  print_head({"facts", "carried", "rows", "sure", "right", "claimed"});
  std::map<int, std::vector<Figures>> by_budget;
  for (const Book& book : load_books(plan.data / "volumes", plan.books)) {
    std::map<int, Tally> tallies;
    for (const Session& session : plan.sessions(book)) {
      session.run(plan.budgets, [&](int budget, auto& extractor, const auto& answers) {
        tallies[budget].add(book, session.closed_pages,
                            entries::assemble_entries(book.document, book.form, book.sections,
                                                      answers, extractor.extract()));
      });
    }
    for (const auto& [budget, tally] : tallies) {
      const double carried = tally.carried.all < 20 * tally.runs ? NAN : tally.carried.f1();
      print_row(fmt::format("{} at {}", book.name, budget),
                by_budget[budget].emplace_back(Figures{
                    tally.facts.f1(), carried, tally.rows.f1(), 100 * tally.sure / tally.given,
                    100 * tally.sure_and_right / tally.sure, tally.claimed / tally.runs}));
      if (plan.lists_errors) fmt::print("{}", tally.errors);
    }
  }
  for (const auto& [budget, rows] : by_budget)
    print_row(fmt::format("mean at {}", budget), means_of(rows));
}

void refit(const Plan& plan) {
  std::map<std::string, Samples> by_book;
  for (const char* shelf : {"corpus/labelled", "volumes"}) {
    for (const Book& book : load_books(plan.data / shelf, plan.books)) {
      for (const Session& session : plan.sessions(book)) {
        session.run(std::array{50, 100, 200, 400},
                    [&](int /*budget*/, auto& extractor, const auto& /*answers*/) {
                      by_book[book.name].add(session, extractor);
                    });
      }
    }
  }
  print_calibration(by_book);
}

void run(int count, char** arguments) {
  cxxopts::Options options("bench/accuracy/run", "Tables: volumes, curves, ablations, calibration");
  Plan plan;
  std::vector<std::string> tables{"volumes", "curves"};
  std::vector<std::string> chosen;
  std::string changes;
  options.add_options(
      "",
      {{"data", "The folder of measurement data", cxxopts::value(plan.data)},
       {"books", "Only those whose names contain this", cxxopts::value(plan.books)},
       {"seeds", "How many runs to average", cxxopts::value(plan.seeds)->default_value("3")},
       {"budgets", "The labels at which volumes are scored",
        cxxopts::value(plan.budgets)->default_value("100,400")},
       {"set", "Changes to the settings, such as rounds=0,dropout=0.3", cxxopts::value(changes)},
       {"replay", "Keep the questions in this folder, or ask those again",
        cxxopts::value(plan.replay)},
       {"errors", "List the wrong rows of volumes", cxxopts::value(plan.lists_errors)},
       {"tables", "", cxxopts::value(chosen)},
       {"help", "Print this"}});
  options.parse_positional("tables");
  if (options.parse(count, arguments).count("help") > 0) return fmt::print("{}", options.help());
  plan.settings = with_changes({}, changes);
  const std::map<std::string, void (*)(const Plan&)> printers{{"volumes", print_volumes},
                                                              {"curves", print_curves},
                                                              {"ablations", print_ablations},
                                                              {"calibration", refit}};
  for (const std::string& table : chosen.empty() ? tables : chosen) printers.at(table)(plan);
}

}  // namespace
}  // namespace listreader::bench

int main(int count, char** arguments) {
  try {
    listreader::bench::run(count, arguments);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
