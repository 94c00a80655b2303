// A run's records and fields.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "entries/entry.hpp"
#include "store/connection.hpp"
#include "store/packed_entries.hpp"

namespace listreader::store {

/// Gives numbers to those that have none.
LabelNumbers number_labels(Transaction& transaction, const std::vector<std::string>& labels);

/// Stores a run's records, a batch at a time and in order. The server takes in one batch while the
/// next is made, and the transaction can do nothing else until finish().
class RecordWriter {
 public:
  RecordWriter(Transaction& transaction, std::int64_t run);

  void add(const PackedEntries& batch);
  void finish() { copy_.finish(); }

 private:
  std::string run_;
  Copy copy_;
  int records_ = 0;
};

/// Hands over the records in the order of the book, in constant memory: all of them, or those of
/// the given numbers, which count from 1. The entry is the caller's to change.
void read_entries(Transaction& transaction, std::int64_t run,
                  const std::function<void(entries::Entry&)>& take,
                  const std::optional<std::vector<int>>& numbers = std::nullopt);

/// The numbers of the records whose labels do not all start with the same step.
std::vector<int> mixed_records(Transaction& transaction, std::int64_t run);

struct RecordId {
  std::int64_t run = 0;
  int record = 0;
};

/// Likewise records of any runs, in the order given.
void read_chosen_entries(Transaction& transaction, std::span<const RecordId> ids,
                         const std::function<void(entries::Entry&)>& take);

/// The number of the record with that key, if the run has one. It is quick if that is `likely`.
std::optional<int> find_record(Transaction& transaction, std::int64_t run, const std::string& key,
                               int likely);

}  // namespace listreader::store
