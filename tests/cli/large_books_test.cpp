#include "cli/fixture.hpp"

namespace listreader::test {
namespace {

using LargeBooks = WithBook;

TEST_F(LargeBooks, OneBeyondTheLimitIsRefusedOnEveryWayIn) {
  constexpr const char* kRefusal = "'huge' is too large: a book may have 50 MB of text";
  const std::string half(26 << 20, '1');
  const std::string first = write("inbox/series/huge/page-1.txt", half);
  const std::string second = write("inbox/series/huge/page-2.txt", half);
  EXPECT_THAT(run({"ingest", first, second, "--book", "huge"}), FailsWith(1, kRefusal));
  EXPECT_THAT(run({"ingest", "--sql",
                   "SELECT 'huge' AS book, page, repeat('1', 26 << 20) AS text "
                   "FROM generate_series(1, 2) page"}),
              FailsWith(1, kRefusal));
  const io::Outcome night = run({"sync", path("inbox"), "--json", "--wait", "0"});
  EXPECT_EQ(night.status, 1);
  EXPECT_THAT(night.output, HasSubstr(kRefusal));
  EXPECT_EQ(sql("SELECT name FROM books"), "parish");
}

TEST_F(LargeBooks, AFileIsRefusedBeforeItIsReadWhole) {
  for (const auto& [name, start] : {std::pair{"a.json", R"({"responses":[)"}, {"a.html", "<p>"}}) {
    std::filesystem::resize_file(write(name, start + std::string(1 << 17, ' ')), 900 << 20);
    EXPECT_THAT(run({"ingest", path(name)}), FailsWith(1, "too large to read, at over 150 MB"));
  }
  // XML is streamed. These are cut short, which would be the error if their ends were reached.
  const std::string line(1 << 20, 'x');
  for (const auto& [start, part] :
       {std::pair{"<TEI><text>", "<p>" + line + "</p>"},
        {"<alto>", "<Page><TextLine><String CONTENT='" + line + "'/></TextLine></Page>"}}) {
    std::string xml = start;
    for (int count = 0; count < 52; ++count) xml += part;
    EXPECT_THAT(run({"ingest", write("a.xml", xml)}), FailsWith(1, "a.xml is too large"));
  }
}

TEST_F(LargeBooks, ManyBatchesAreStoredInOrderWithAnyNumberOfThreads) {
  const Register thick = invent_register(2, 4500);
  output({"ingest", write("thick.txt", thick.text)});
  output({"label", "thick", "-"}, thick.answers(8));
  output({"extract", "thick", "--threads", "1"});
  output({"extract", "thick", "--threads", "3"});
  EXPECT_EQ(sql("SELECT count(*), count(DISTINCT digest), min(records) FROM runs"), "2|1|4500");
  EXPECT_EQ(sql("SELECT count(*) FROM (SELECT record, row_number() OVER (PARTITION BY run "
                "ORDER BY page, start_offset) AS place FROM records) placed WHERE record = place"),
            "9000");
  EXPECT_EQ(sql("SELECT count(DISTINCT record), max(record) FROM words, unnest(records) record"),
            "4500|4500");
}

}  // namespace
}  // namespace listreader::test
