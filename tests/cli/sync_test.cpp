#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>

#include "cli/fixture.hpp"

namespace listreader::test {
namespace {

using nlohmann::json;
using Outcomes = std::map<std::string, std::string>;

// An inbox with two volumes of one series, of which the first has answers.
class Sync : public testing::Test, public Workspace {
 protected:
  Sync() {
    write("inbox/registers/first.txt", first.text);
    write("inbox/registers/second.txt", invent_register(2, 40).text);
    output({"ingest", path("inbox/registers/first.txt"), "--series", "registers"});
    output({"label", "first", "-"}, first.answers(4));
  }

  Outcomes sync(int expected_status = 0) const {
    return outcomes_of(run({"sync", path("inbox"), "--out", path("out"), "--json", "--wait", "0"}),
                       expected_status);
  }

  static Outcomes outcomes_of(const io::Outcome& night, int expected_status = 0) {
    EXPECT_EQ(night.status, expected_status) << night.errors;
    const json report = json::parse(night.output);
    Outcomes outcomes;
    for (const json& book : report["books"]) outcomes[book["book"]] = book["outcome"];
    return outcomes;
  }

  const Register first = invent_register(1, 60);
};

TEST_F(Sync, TheNextVolumeNeedsNoLabelsAndAQuietNightTouchesNothing) {
  write("inbox/registers/third/1.txt", invent_register(3, 20).text);
  write("inbox/registers/third/2.txt", invent_register(4, 20).text);
  write("inbox/registers/second.json", R"({"year": 1852})");
  EXPECT_EQ(sync(), (Outcomes{{"first", "updated"}, {"second", "updated"}, {"third", "updated"}}));
  EXPECT_EQ(
      sql("SELECT book, records, year FROM current_runs JOIN books ON name = book ORDER BY 1"),
      "first|60|\nsecond|40|1852\nthird|40|");
  EXPECT_EQ(io::read_file(path("out/second.ttl")), output({"export", "second"}));

  const auto written = std::filesystem::last_write_time(path("out/second.ttl"));
  write("inbox/registers/second.txt", io::read_file(path("inbox/registers/second.txt")));
  EXPECT_EQ(sync(), Outcomes{});
  EXPECT_EQ(std::filesystem::last_write_time(path("out/second.ttl")), written);
  EXPECT_EQ(sql("SELECT count(*) FROM runs"), "3");
}

TEST_F(Sync, OnlyBooksWhoseRecordsChangedAreWrittenAgain) {
  sync();
  output({"label", "first", "-"}, first.gold[30]);
  EXPECT_EQ(sync(), (Outcomes{{"first", "updated"}}));
  write("inbox/registers/second.txt", invent_register(2, 41).text);
  EXPECT_EQ(sync(), (Outcomes{{"second", "updated"}}));
  std::filesystem::remove(path("out/first.ttl"));
  EXPECT_EQ(sync(), (Outcomes{{"first", "updated"}}));
  output({"form", "set", "first", "parish-register"});
  EXPECT_EQ(sync(), (Outcomes{{"first", "updated"}, {"second", "updated"}}));
}

TEST_F(Sync, ANovelInTheWrongFolderIsHeldBack) {
  write("inbox/registers/novel.txt", invent_prose(1, 4));
  EXPECT_EQ(sync()["novel"], "needs labels");
  EXPECT_FALSE(std::filesystem::exists(path("out/novel.ttl")));
}

TEST_F(Sync, ABadBookFailsAloneAndIsTriedAgain) {
  write("inbox/registers/bad.txt", "Zo\xEB\n");
  std::filesystem::create_directory(path("inbox/registers/tomorrow"));
  write("inbox/others/first.txt", "Another book of a name that is taken.\n");
  EXPECT_EQ(sync(1), (Outcomes{{"bad", "failed"},
                               {"first", "updated"},
                               {"others/first", "failed"},
                               {"second", "updated"}}));
  EXPECT_EQ(output({"export", "first", "--format", "text"}), first.text);
  EXPECT_THAT(output({"db", "psql", "-XAt", "-f", source_path("queries/nights.sql")}),
              AllOf(HasSubstr("bad: "), HasSubstr("not valid UTF-8")));
  std::filesystem::remove_all(path("inbox/others"));
  EXPECT_EQ(sync(1), (Outcomes{{"bad", "failed"}}));
  write("inbox/registers/bad.txt", invent_register(5, 40).text);
  EXPECT_EQ(sync(), (Outcomes{{"bad", "updated"}}));
}

TEST_F(Sync, AFileThatIsStillBeingWrittenWaits) {
  const std::string text = invent_register(5, 40).text;
  std::ofstream writer(write("inbox/registers/slow.txt", text.substr(0, 500)), std::ios::app);
  EXPECT_EQ(sync()["slow"], "waiting");
  writer << text.substr(500);
  writer.close();
  EXPECT_EQ(sync(), (Outcomes{{"slow", "updated"}}));
  EXPECT_EQ(output({"export", "slow", "--format", "text"}), text);
}

TEST_F(Sync, AWorkerTakesOverABookWhoseHolderDies) {
  io::Process holder(command(
      {"db", "psql", "-c", "SET client_connection_check_interval = 50", "-c",
       "SELECT pg_advisory_lock(hashtextextended('listreader book second', 0)), pg_sleep(100)"}));
  while (sql("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'") == "0") {
  }
  EXPECT_EQ(sync(), (Outcomes{{"first", "updated"}, {"second", "waiting"}}));
  io::Process worker(command({"sync", path("inbox"), "--json"}));
  while (sql("SELECT count(*) FROM syncs") != "2") {
  }
  holder.send_signal(SIGKILL);
  EXPECT_EQ(outcomes_of(worker.wait()), (Outcomes{{"second", "updated"}}));
}

TEST_F(Sync, FollowsTheUsersOwnTable) {
  sql("CREATE TABLE public.ocr AS SELECT 'a/b' AS book, page, text, 'registers' AS series FROM "
      "pages");
  const auto sync_table = [&] {
    return outcomes_of(run({"sync", "--sql", "SELECT * FROM ocr", "--out", path("out"), "--json"}));
  };
  EXPECT_EQ(sync_table(), (Outcomes{{"a/b", "updated"}}));
  EXPECT_EQ(sync_table(), Outcomes{});
  sql("DELETE FROM public.ocr WHERE page = 3");
  EXPECT_EQ(sync_table(), (Outcomes{{"a/b", "updated"}}));
  EXPECT_EQ(sql("SELECT book, records FROM current_runs"), "a/b|40");
  EXPECT_EQ(io::read_file(path("out/a%2Fb.ttl")), output({"export", "a/b"}));
}

}  // namespace
}  // namespace listreader::test
