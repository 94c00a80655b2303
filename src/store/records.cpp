#include "store/records.hpp"

#include <array>
#include <cstring>

#include "store/cursor.hpp"

namespace listreader::store {
namespace {

constexpr std::string_view kPackedColumns =
    "page, start_offset, end_page, end_offset, confidence, answered, unchecked_section, heading, "
    "key, parent_key, section, text, written, boxes, codes";

std::vector<std::string> labels_by_number(Transaction& transaction) {
  const Rows rows = transaction.query("SELECT number, label FROM label_numbers ORDER BY number");
  std::vector<std::string> labels;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::size_t number = 0;
    std::string label;
    rows.read(row, number, label);
    labels.resize(number);
    labels.push_back(std::move(label));
  }
  return labels;
}

// `source` is what follows FROM in a query for the rows.
template <typename... Parameters>
void read_packed(Transaction& transaction, const std::function<void(entries::Entry&)>& take,
                 std::string_view source, const Parameters&... parameters) {
  // Until a new run has been analysed, the planner takes it for small and would sort it.
  transaction.run_script("SET LOCAL enable_sort = off");
  Cursor rows(transaction, fmt::format("SELECT {} FROM {}", kPackedColumns, source), parameters...);
  transaction.run_script("SET LOCAL enable_sort TO DEFAULT");
  // After the cursor has its snapshot, so that no label of its rows is newer.
  const std::vector<std::string> labels = labels_by_number(transaction);
  entries::Entry entry;
  PackedFields packed;
  auto& [start, end] = entry.span;
  while (rows.read_next(start.page, start.offset, end.page, end.offset, entry.confidence,
                        entry.answered, entry.unchecked_section, entry.heading, entry.key,
                        entry.parent_key, entry.section, entry.text, packed.written, packed.boxes,
                        packed.codes)) {
    unpack_fields(packed, labels, entry);
    take(entry);
  }
}

}  // namespace

LabelNumbers number_labels(Transaction& transaction, const std::vector<std::string>& labels) {
  transaction.query(
      "INSERT INTO label_numbers (label) SELECT label FROM unnest($1::text[]) label "
      "WHERE label NOT IN (SELECT label FROM label_numbers)",
      labels);
  const Rows rows = transaction.query(
      "SELECT label, min(number) FROM label_numbers WHERE label = ANY ($1) GROUP BY label", labels);
  LabelNumbers numbers;
  for (const auto& [label, number] : rows.as_map()) numbers[label] = std::stoi(number);
  return numbers;
}

RecordWriter::RecordWriter(Transaction& transaction, std::int64_t run)
    : run_(std::to_string(run)),
      copy_(transaction, "packed_records", fmt::format("run, record, {}", kPackedColumns)) {}

void RecordWriter::add(const PackedEntries& batch) {
  const char* cell = batch.cells().data();
  for (std::size_t row = 0; row < batch.size(); ++row) {
    const std::string record = std::to_string(++records_);
    std::array<const char*, 2 + PackedEntries::kCells> cells{run_.c_str(), record.c_str()};
    for (const char*& each : std::span(cells).subspan(2)) {
      each = cell;
      cell += std::strlen(cell) + 1;
    }
    copy_.write(cells);
  }
}

std::optional<int> find_record(Transaction& transaction, std::int64_t run, const std::string& key,
                               int likely) {
  return transaction
      .query(
          "SELECT coalesce((SELECT record FROM records WHERE (run, record, key) = ($1, $3, $2)), "
          "(SELECT min(record + 0) FROM records WHERE (run, key) = ($1, $2)))",
          run, key, likely)
      .scalar<std::optional<int>>();
}

void read_entries(Transaction& transaction, std::int64_t run,
                  const std::function<void(entries::Entry&)>& take,
                  const std::optional<std::vector<int>>& numbers) {
  read_packed(transaction, take,
              "packed_records WHERE run = $1 AND ($2::integer[] IS NULL OR record = ANY ($2)) "
              "ORDER BY record",
              run, numbers);
}

std::vector<int> mixed_records(Transaction& transaction, std::int64_t run) {
  return transaction
      .query(
          R"(SELECT record FROM (SELECT record, split_part(label COLLATE "C", '.', 1) AS step
                                 FROM fields WHERE run = $1) steps
             WHERE (SELECT count(DISTINCT split_part(label, '.', 1)) > 1
                    FROM runs, unnest(labels) label WHERE id = $1)
             GROUP BY record HAVING min(step) <> max(step))",
          run)
      .first_column<int>();
}

void read_chosen_entries(Transaction& transaction, std::span<const RecordId> ids,
                         const std::function<void(entries::Entry&)>& take) {
  std::vector<std::int64_t> runs;
  std::vector<int> numbers;
  for (const auto& [run, record] : ids) {
    runs.push_back(run);
    numbers.push_back(record);
  }
  read_packed(transaction, take,
              "unnest($1::bigint[], $2::integer[]) WITH ORDINALITY id (run, record, place) "
              "JOIN packed_records USING (run, record) ORDER BY place",
              runs, numbers);
}

}  // namespace listreader::store
