// The packed rows have two writers and two readers, in C++ and in SQL. All four must agree with the
// plain tables of the first release, which have a row for each field.
#include <gmock/gmock.h>

#include <random>
#include <set>

#include "store/records.hpp"
#include "store/schema.hpp"
#include "support/paths.hpp"
#include "support/workspace.hpp"
#include "text/boxes.hpp"
#include "text/unicode.hpp"

namespace listreader::store {
namespace {

using entries::Entry;
using entries::EntryField;
using testing::HasSubstr;

class EntryMaker {
 public:
  Entry next() {
    const std::u32string text = characters(one_in(20) ? 17000 : 60);
    const text::Position start{1 + below(40000), below(2'000'000'000)};
    Entry entry{.key = fmt::format("p{}-{}", start.page, start.offset),
                .span = {start, {start.page, start.offset + static_cast<int>(text.size())}},
                .text = text::to_utf8(text),
                .parent_key = one_in(3) ? "p1-0" : "",
                .section = one_in(3) ? words() : "",
                .confidence = confidence(),
                .heading = one_in(2),
                .answered = one_in(2),
                .unchecked_section = one_in(2)};
    for (int count = below(6); count > 0; --count) entry.fields.push_back(field(start, text));
    for (int count = below(3); count > 0; --count) entry.inherited.push_back(field(start, text));
    return entry;
  }

 private:
  int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
  bool one_in(int times) { return below(times) == 0; }
  float confidence() { return static_cast<float>(below(1001)) / 1000; }
  std::string words() { return text::to_utf8(characters(8)); }

  std::u32string characters(int most) {
    constexpr std::u32string_view kAlphabet = U"aN =\\\t\r\n.,{\"ü€𝔄";
    std::u32string text(one_in(2) ? most : 1 + below(most), U' ');
    for (char32_t& character : text) character = kAlphabet[below(kAlphabet.size())];
    return text;
  }

  EntryField field(text::Position start, const std::u32string& text) {
    const int first = below(text.size());
    const int length = 1 + below(std::min<std::size_t>(text.size() - first, 400));
    EntryField field{.label = fmt::format("Entry.Child[{}]", 1 + below(300)),
                     .page = start.page + (one_in(8) ? 1 : 0),
                     .start = start.offset + first - (one_in(8) ? first + 1 : 0),
                     .text = text::to_utf8(text.substr(first, length)),
                     .reading = one_in(8) ? words() : "",
                     .confidence = confidence()};
    field.end = field.start + length;
    field.value = one_in(8) ? words() : one_in(8) ? "" : field.text;
    for (int count = below(3); count > 0; --count) {
      field.boxes.push_back({confidence(), 1e-7F, 1000 * confidence() + 1, 2.5F});
    }
    return field;
  }

  std::mt19937 random_{1};
};

Cell edges(std::span<const text::Box> boxes) {
  std::vector<float> all;
  for (const auto& [left, top, right, bottom] : boxes) {
    all.insert(all.end(), {left, top, right, bottom});
  }
  return or_null(all);
}

class PackedRecords : public testing::Test, public test::Workspace {
 protected:
  // A library as it was before the tables were packed, with one run of invented entries.
  PackedRecords() : connection(database()), invented(150) {
    std::ranges::generate(invented, [maker = EntryMaker()]() mutable { return maker.next(); });
    Transaction transaction(connection, Access::write);
    transaction.run_script("SET client_min_messages = error; CREATE SCHEMA listreader");
    transaction.run_script("SET search_path = listreader");
    for (const char* name : {"001_books", "002_siblings", "003_uploads"}) {
      transaction.run_script(io::read_file(test::source_path(fmt::format("sql/{}.sql", name))));
    }
    transaction.run_script(R"(
        CREATE TABLE migrations (version integer PRIMARY KEY, applied_at timestamptz);
        INSERT INTO migrations VALUES (3);
        INSERT INTO books (name, page_count, text_digest, content_digest) VALUES ('b', 1, '', '');
        INSERT INTO runs VALUES (DEFAULT, 'b', '', '', '', 1, 0, '', '', '{}', 0, 0, 0, 0, false, '');
        CREATE TABLE public.expected AS SELECT *, box AS line_boxes FROM fields)");
    for (std::size_t at = 0; at < invented.size(); ++at) insert(transaction, at + 1, invented[at]);
    transaction.run_script(
        "INSERT INTO fields SELECT run, record, field, page, start_offset, end_offset, confidence, "
        "inherited, label, text, value, reading, box FROM public.expected; "
        "CREATE TABLE public.expected_records AS TABLE records");
    transaction.commit();
  }

  static void insert(Transaction& transaction, std::size_t number, const Entry& entry) {
    const auto& [start, end] = entry.span;
    transaction.query(
        "INSERT INTO records VALUES (1, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
        number, start.page, start.offset, end.page, end.offset, entry.confidence, entry.answered,
        entry.unchecked_section, entry.heading, entry.key, or_null(entry.parent_key),
        or_null(entry.section), entry.text);
    int place = 0;
    for (const auto* fields : {&entry.fields, &entry.inherited}) {
      for (const EntryField& field : *fields) {
        transaction.query(
            "INSERT INTO public.expected "
            "VALUES (1, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
            number, ++place, field.page, field.start, field.end, field.confidence,
            fields == &entry.inherited, field.label, field.text, field.value,
            or_null(field.reading),
            field.boxes.empty() ? std::nullopt : edges(std::array{text::enclosing(field.boxes)}),
            field.boxes.size() > 1 ? edges(field.boxes) : std::nullopt);
      }
    }
  }

  void expect_both_readers_to_agree() {
    for (const auto& [view, table] : {std::pair{"fields", "public.expected"},
                                      std::pair{"records", "public.expected_records"}}) {
      EXPECT_EQ(sql(fmt::format("(TABLE {0} EXCEPT ALL TABLE {1}) UNION ALL "
                                "(TABLE {1} EXCEPT ALL TABLE {0})",
                                view, table)),
                "");
    }
    std::vector<Entry> stored;
    read(connection, read_entries, 1, [&](Entry& entry) { stored.push_back(entry); }, std::nullopt);
    EXPECT_TRUE(stored == invented);
  }

  void run_script(const std::string& script) {
    store::write(connection, [&](Transaction& transaction) { transaction.run_script(script); });
  }

  Connection connection;
  std::vector<Entry> invented;
};

TEST_F(PackedRecords, AreTheSameWhenMigratedAndWhenStoredInBatches) {
  // Line boxes came after the first release, but before packing.
  run_script(io::read_file(test::source_path("sql/004_history.sql")) +
             io::read_file(test::source_path("sql/005_publishing.sql")) +
             io::read_file(test::source_path("sql/006_line_boxes.sql")) +
             "DELETE FROM fields; INSERT INTO fields TABLE public.expected; "
             "INSERT INTO migrations VALUES (6)");
  prepare_schema(connection);
  expect_both_readers_to_agree();

  Transaction transaction(connection, Access::write);
  transaction.run_script("DELETE FROM records; DELETE FROM label_numbers WHERE number % 2 = 0");
  std::set<std::string> labels;
  for (const entries::Entry& entry : invented) {
    for (const auto& field : entry.fields) labels.insert(field.label);
    for (const auto& field : entry.inherited) labels.insert(field.label);
  }
  const LabelNumbers numbers = number_labels(transaction, {labels.begin(), labels.end()});
  std::array<PackedEntries, 2> batches;
  for (std::size_t at = 0; at < invented.size(); ++at)
    batches[at < 100 ? 0 : 1].add(invented[at], numbers);
  RecordWriter writer(transaction, 1);
  for (const PackedEntries& batch : batches) writer.add(batch);
  writer.finish();
  transaction.commit();
  expect_both_readers_to_agree();
}

TEST(PackedEntries, HaveADigestOfTheLabelsAndNotOfTheirNumbers) {
  const auto digest = [](const std::string& label, int number) {
    PackedEntries packed;
    packed.add({.text = "Abel", .fields = {{.label = label, .end = 4, .text = "Abel"}}},
               {{label, number}});
    return packed.digest();
  };
  EXPECT_EQ(digest("Entry.Name", 1), digest("Entry.Name", 2));
  EXPECT_NE(digest("Entry.Name", 1), digest("Entry.Firm", 1));
}

TEST_F(PackedRecords, KeepUsersViewsAndRightsAndNameWhatIsInTheWay) {
  const std::string count = "SELECT count(*) FROM public.expected";
  run_script(R"(
      CREATE ROLE historian;
      GRANT USAGE ON SCHEMA listreader TO historian;
      GRANT SELECT ON fields TO historian;
      GRANT SELECT (key) ON records TO historian;
      CREATE VIEW public.mine WITH (security_barrier) AS
        SELECT key, value FROM records JOIN fields USING (run, record);
      CREATE MATERIALIZED VIEW public.snapshot AS SELECT value FROM fields)");
  EXPECT_THAT(run({"status"}).errors, HasSubstr("materialized view public.snapshot depends on it"));
  run_script(
      "DROP MATERIALIZED VIEW public.snapshot; ALTER TABLE records ENABLE ROW LEVEL SECURITY");
  EXPECT_THAT(run({"status"}).errors, HasSubstr("cannot keep its row-level security"));
  run_script("ALTER TABLE records DISABLE ROW LEVEL SECURITY");
  EXPECT_EQ(sql("SELECT count(*) FROM public.mine"), sql(count));
  EXPECT_EQ(sql("SELECT reloptions FROM pg_class WHERE relname = 'mine'"),
            "{security_barrier=true}");
  EXPECT_EQ(sql("SELECT has_table_privilege('historian', 'fields', 'SELECT'), "
                "has_column_privilege('historian', 'records', 'key', 'SELECT'), "
                "has_column_privilege('historian', 'records', 'text', 'SELECT'), "
                "has_any_column_privilege('historian', 'packed_records', 'SELECT')"),
            "t|t|f|f");
}

}  // namespace
}  // namespace listreader::store
