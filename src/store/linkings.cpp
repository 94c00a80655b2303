#include "store/linkings.hpp"

namespace listreader::store {
namespace {

std::vector<Linking> select_linkings(Transaction& transaction,
                                     const std::optional<std::string>& series) {
  return transaction
      .query(
          "SELECT series, value_inputs, link_inputs, revision FROM linkings "
          "WHERE $1::text IS NULL OR series = $1 ORDER BY series",
          series)
      .collect<Linking>([](Linking& linking, auto read) {
        read(linking.series, linking.value_inputs, linking.link_inputs, linking.revision);
      });
}

}  // namespace

std::vector<Linking> list_linkings(Transaction& transaction) {
  return select_linkings(transaction, std::nullopt);
}

std::optional<Linking> find_linking(Transaction& transaction, const std::string& series) {
  std::vector<Linking> found = select_linkings(transaction, series);
  if (found.empty()) return std::nullopt;
  return std::move(found.front());
}

void save_linking(Transaction& transaction, const Linking& linking) {
  transaction.query(
      "INSERT INTO linkings VALUES ($1, $2, $3) ON CONFLICT (series) DO UPDATE "
      "SET (value_inputs, link_inputs, revision) = ($2, $3, linkings.revision + 1)",
      linking.series, linking.value_inputs, or_null(linking.link_inputs));
}

// Not the series' row, which whoever labels one of its books needs meanwhile.
void lock_linking(Transaction& transaction, const std::string& series) {
  transaction.query("SELECT pg_advisory_xact_lock(hashtextextended('linking ' || $1, 0))", series);
}

std::vector<SeriesStep> load_series_steps(Transaction& transaction, const std::string& series) {
  return transaction
      .query(
          "SELECT step, summary, state = 'undone', decisions FROM series_steps "
          "WHERE series = $1 AND state <> 'dropped' ORDER BY step",
          series)
      .collect<SeriesStep>([](SeriesStep& step, auto read) {
        read(step.number, step.summary, step.undone, step.decisions);
      });
}

int add_series_step(Transaction& transaction, const std::string& series, const std::string& summary,
                    const std::string& decisions) {
  transaction.query(
      "UPDATE series_steps SET state = 'dropped' WHERE series = $1 AND state = 'undone'", series);
  return transaction
      .query(
          "INSERT INTO series_steps (series, step, state, summary, decisions) "
          "SELECT $1, coalesce(max(step), 0) + 1, 'done', $2, $3 FROM series_steps "
          "WHERE series = $1 RETURNING step",
          series, summary, decisions)
      .scalar<int>();
}

void set_series_step_undone(Transaction& transaction, const std::string& series, int step,
                            bool undone) {
  transaction.query("UPDATE series_steps SET state = $3 WHERE series = $1 AND step = $2", series,
                    step, std::string_view(undone ? "undone" : "done"));
}

}  // namespace listreader::store
