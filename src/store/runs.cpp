#include "store/runs.hpp"

#include "form/form_file.hpp"

namespace listreader::store {
namespace {

const std::string kRunColumns =
    "book, method, program, text_digest, book_revision, series_revision, form, lexicons, "
    "labels, answers, records, fields, estimated_accuracy, needs_labels, digest";
const std::string kRunParameters =
    "$1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15";

// Calls `use` with the run's members, in the order of kRunColumns.
template <typename AnyRun, typename Use>
auto with_columns(AnyRun& run, Use use) {
  return use(run.book, run.method, run.program, run.text_digest, run.revision.book,
             run.revision.series, run.form, run.lexicons, run.labels, run.answers, run.records,
             run.fields, run.estimated_accuracy, run.needs_labels, run.digest);
}

std::vector<Run> to_runs(const Rows& rows) {
  return rows.collect<Run>([](Run& run, auto read) {
    with_columns(run, [&](auto&... columns) { read(run.id, columns...); });
  });
}

}  // namespace

form::Form form_of(const Run& run) { return form::parse_form(run.form, "the run's form"); }

std::vector<Run> latest_runs(Transaction& transaction) {
  return to_runs(transaction.query("SELECT id, " + kRunColumns + " FROM current_runs"));
}

std::optional<Run> latest_run(Transaction& transaction, const std::string& book) {
  auto runs = to_runs(transaction.query(
      "SELECT id, " + kRunColumns + " FROM runs WHERE book = $1 ORDER BY id DESC LIMIT 1", book));
  if (runs.empty()) return std::nullopt;
  return std::move(runs.front());
}

std::optional<Run> latest_run_of_text(Transaction& transaction, const Book& book) {
  std::optional<Run> run = latest_run(transaction, book.name);
  if (run && run->text_digest != book.text_digest) run.reset();
  return run;
}

std::vector<Run> runs_of(Transaction& transaction, const std::string& book) {
  return to_runs(transaction.query(
      "SELECT id, " + kRunColumns + " FROM runs WHERE book = $1 ORDER BY id DESC", book));
}

std::vector<std::string> run_digests(Transaction& transaction, const std::string& book, int limit) {
  return transaction
      .query(
          "SELECT digest FROM (SELECT id, digest FROM runs WHERE book = $1 ORDER BY id DESC "
          "LIMIT $2) latest ORDER BY id",
          book, limit)
      .first_column<std::string>();
}

bool ever_had_records(Transaction& transaction, const std::string& book) {
  return !transaction.query("SELECT FROM runs WHERE book = $1 AND records > 0 LIMIT 1", book)
              .empty();
}

std::int64_t add_run(Transaction& transaction, const Run& run) {
  const std::string sql =
      "INSERT INTO runs (" + kRunColumns + ") VALUES (" + kRunParameters + ") RETURNING id";
  const Rows added =
      with_columns(run, [&](const auto&... columns) { return transaction.query(sql, columns...); });
  return added.scalar<std::int64_t>();
}

void update_run(Transaction& transaction, const Run& run) {
  const std::string sql =
      "UPDATE runs SET (" + kRunColumns + ") = (" + kRunParameters + ") WHERE id = $16";
  with_columns(run, [&](const auto&... columns) { transaction.query(sql, columns..., run.id); });
}

void delete_run(Transaction& transaction, std::int64_t id) {
  transaction.query("DELETE FROM runs WHERE id = $1", id);
}

std::size_t prune_runs(Transaction& transaction, int keep, const std::optional<std::string>& book) {
  return transaction
      .query(
          "DELETE FROM runs WHERE id IN (SELECT id FROM (SELECT id, rank() OVER "
          "(PARTITION BY book ORDER BY id DESC) FROM runs WHERE $2::text IS NULL OR book = $2) "
          "ranked WHERE rank > $1)",
          keep, book)
      .affected();
}

std::vector<Estimate> load_estimates(Transaction& transaction, const std::string& book) {
  return transaction
      .query(
          "SELECT labels, accuracy, book_revision, series_revision FROM estimates "
          "WHERE book = $1 ORDER BY labels",
          book)
      .collect<Estimate>([](Estimate& estimate, auto read) {
        read(estimate.labels, estimate.accuracy, estimate.revision.book, estimate.revision.series);
      });
}

void save_estimate(Transaction& transaction, const std::string& book, const Estimate& estimate) {
  transaction.query("DELETE FROM estimates WHERE book = $1 AND labels >= $2", book,
                    estimate.labels);
  transaction.query("INSERT INTO estimates VALUES ($1, $2, $3, $4, $5)", book, estimate.labels,
                    estimate.accuracy, estimate.revision.book, estimate.revision.series);
}

}  // namespace listreader::store
