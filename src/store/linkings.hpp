// What a series' standard values and people were derived from, and the user's decisions on them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "store/connection.hpp"

namespace listreader::store {

struct Linking {
  std::string series;
  std::string value_inputs;
  std::string link_inputs;  // empty if it has standard values, and has never been linked
  std::int64_t revision = 0;

  bool has_people() const { return !link_inputs.empty(); }
};

std::vector<Linking> list_linkings(Transaction& transaction);
/// None if its values have never been standardised.
std::optional<Linking> find_linking(Transaction& transaction, const std::string& series);
/// Raises its revision.
void save_linking(Transaction& transaction, const Linking& linking);

/// Keeps other writers from the series' values, people and steps until the transaction ends.
void lock_linking(Transaction& transaction, const std::string& series);

struct SeriesStep {
  int number = 0;
  std::string summary;
  bool undone = false;
  std::string decisions;  // JSON
};

/// Those that can be undone and then those that can be redone, oldest first.
std::vector<SeriesStep> load_series_steps(Transaction& transaction, const std::string& series);
/// Returns its number. What was undone can then no longer be redone.
int add_series_step(Transaction& transaction, const std::string& series, const std::string& summary,
                    const std::string& decisions);
void set_series_step_undone(Transaction& transaction, const std::string& series, int step,
                            bool undone);

}  // namespace listreader::store
