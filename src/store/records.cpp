#include "store/records.hpp"

#include <array>
#include <cmath>

#include "io/progress.hpp"
#include "store/cursor.hpp"
#include "text/boxes.hpp"

namespace listreader::store {
namespace {

// As every export writes it, so that a filter agrees with what is shown.
float rounded(float confidence) { return std::round(confidence * 1000) / 1000; }

Cell edges_cell(std::span<const text::Box> boxes) {
  std::vector<float> edges;
  for (const text::Box& box : boxes) {
    edges.insert(edges.end(), {box.left, box.top, box.right, box.bottom});
  }
  return to_cell(edges);
}

void copy_records(Transaction& transaction, std::int64_t run,
                  std::span<const entries::Entry> entries, io::Progress& progress) {
  Copy copy(transaction, "records",
            "run, record, page, start_offset, end_page, end_offset, confidence, answered, "
            "unchecked_section, heading, key, parent_key, section, text");
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const entries::Entry& entry = entries[at];
    const auto& [start, end] = entry.span;
    copy.row(run, at + 1, start.page, start.offset, end.page, end.offset, rounded(entry.confidence),
             entry.answered, entry.unchecked_section, entry.heading, entry.key,
             or_null(entry.parent_key), or_null(entry.section), entry.text);
    progress.advance();
  }
  copy.finish();
}

void copy_record_fields(Transaction& transaction, std::int64_t run,
                        std::span<const entries::Entry> entries, io::Progress& progress) {
  Copy copy(transaction, "fields",
            "run, record, field, page, start_offset, end_offset, confidence, inherited, label, "
            "text, value, reading, box, line_boxes");
  for (std::size_t at = 0; at < entries.size(); ++at) {
    int number = 0;
    const auto copy_field = [&](const entries::EntryField& field, bool inherited) {
      copy.row(
          run, at + 1, ++number, field.page, field.start, field.end, rounded(field.confidence),
          inherited, field.label, field.text, field.value, or_null(field.reading),
          field.boxes.empty() ? std::nullopt : edges_cell(std::array{text::enclosing(field.boxes)}),
          field.boxes.size() > 1 ? edges_cell(field.boxes) : std::nullopt);
    };
    for (const entries::EntryField& field : entries[at].fields) copy_field(field, false);
    for (const entries::EntryField& field : entries[at].inherited) copy_field(field, true);
    progress.advance();
  }
  copy.finish();
}

// The fields of one record after another.
class FieldCursor {
 public:
  explicit FieldCursor(Cursor cursor) : cursor_(std::move(cursor)) { advance(); }

  void fill(int record, entries::Entry& entry) {
    entry.fields.clear();
    entry.inherited.clear();
    for (; record_ == record; advance()) {
      (inherited_ ? entry.inherited : entry.fields).push_back(std::move(field_));
    }
  }

 private:
  void advance() {
    std::vector<float> edges;
    field_ = {};
    record_ = 0;
    cursor_.read_next(record_, inherited_, field_.label, field_.page, field_.start, field_.end,
                      field_.text, field_.value, field_.reading, field_.confidence, edges);
    for (std::size_t at = 0; at + 4 <= edges.size(); at += 4) {
      field_.boxes.push_back({edges[at], edges[at + 1], edges[at + 2], edges[at + 3]});
    }
  }

  Cursor cursor_;
  int record_ = 0;  // 0 after the last field
  bool inherited_ = false;
  entries::EntryField field_;
};

// `source` gives some rows of the table {}, each with the `place` of its record, from 1.
template <typename... Parameters>
void read_placed_entries(Transaction& transaction, const std::function<void(entries::Entry&)>& take,
                         std::string_view source, const Parameters&... parameters) {
  const auto from = [&](std::string_view table) {
    return " FROM (" + fmt::format(fmt::runtime(source), table) + ") chosen ORDER BY place";
  };
  // Until a new run has been analysed, the planner takes it for small and would sort it.
  transaction.run_script("SET LOCAL enable_sort = off");
  Cursor records(transaction,
                 "SELECT place, key, page, start_offset, end_page, end_offset, text, parent_key, "
                 "section, confidence, answered, unchecked_section, heading" +
                     from("records"),
                 parameters...);
  FieldCursor fields(
      {transaction,
       "SELECT place, inherited, label, page, start_offset, end_offset, text, value, "
       "reading, confidence, coalesce(line_boxes, box)" +
           from("fields") + ", field",
       parameters...});
  transaction.run_script("SET LOCAL enable_sort TO DEFAULT");
  int place = 0;
  entries::Entry entry;
  auto& [start, end] = entry.span;
  while (records.read_next(place, entry.key, start.page, start.offset, end.page, end.offset,
                           entry.text, entry.parent_key, entry.section, entry.confidence,
                           entry.answered, entry.unchecked_section, entry.heading)) {
    fields.fill(place, entry);
    take(entry);
  }
}

}  // namespace

void add_entries(Transaction& transaction, std::int64_t run,
                 std::span<const entries::Entry> entries) {
  io::Progress progress("Storing records", 2 * entries.size());
  copy_records(transaction, run, entries, progress);
  copy_record_fields(transaction, run, entries, progress);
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
  read_placed_entries(transaction, take,
                      "SELECT record AS place, * FROM {} "
                      "WHERE run = $1 AND ($2::integer[] IS NULL OR record = ANY ($2))",
                      run, numbers);
}

std::vector<int> mixed_records(Transaction& transaction, std::int64_t run) {
  return transaction
      .query(
          "SELECT record FROM (SELECT record, split_part(label COLLATE \"C\", '.', 1) AS step "
          "FROM fields WHERE run = $1) steps "
          "GROUP BY record HAVING min(step) <> max(step)",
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
  read_placed_entries(transaction, take,
                      "SELECT place, stored.* FROM unnest($1::bigint[], $2::integer[]) "
                      "WITH ORDINALITY id (run, record, place) JOIN {} stored USING (run, record)",
                      runs, numbers);
}

}  // namespace listreader::store
