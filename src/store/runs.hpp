#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "form/form.hpp"
#include "store/books.hpp"

namespace listreader::store {

struct Run {
  std::int64_t id = 0;
  std::string book;
  std::string method;
  std::string program;
  std::string text_digest;
  Revision revision;
  std::string form;  // YAML
  std::string lexicons;
  std::vector<std::string> labels;
  int answers = 0;
  int records = 0;
  int fields = 0;
  std::optional<float> estimated_accuracy;
  bool needs_labels = false;
  std::string digest;
};

/// The form that the run was made with.
form::Form form_of(const Run& run);

/// Each book's latest run.
std::vector<Run> latest_runs(Transaction& transaction);
std::optional<Run> latest_run(Transaction& transaction, const std::string& book);
/// Likewise, unless that is of another text than the book has.
std::optional<Run> latest_run_of_text(Transaction& transaction, const Book& book);

/// All that are kept, the latest first.
std::vector<Run> runs_of(Transaction& transaction, const std::string& book);

/// The digests of the book's latest runs, the latest last.
std::vector<std::string> run_digests(Transaction& transaction, const std::string& book, int limit);

bool ever_had_records(Transaction& transaction, const std::string& book);

/// Returns its id. Its records follow in the same transaction.
std::int64_t add_run(Transaction& transaction, const Run& run);

/// Stores all that `run` says under its id.
void update_run(Transaction& transaction, const Run& run);

void delete_run(Transaction& transaction, std::int64_t id);

/// Deletes all but the latest `keep` runs of one book, or of each. Returns how many went.
std::size_t prune_runs(Transaction& transaction, int keep, const std::optional<std::string>& book);

/// A point of the learning curve.
struct Estimate {
  int labels = 0;
  float accuracy = 0;
  Revision revision;
};

/// By rising number of labels.
std::vector<Estimate> load_estimates(Transaction& transaction, const std::string& book);
/// Makes it the last point of the curve.
void save_estimate(Transaction& transaction, const std::string& book, const Estimate& estimate);

}  // namespace listreader::store
