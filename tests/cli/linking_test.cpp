// Standard values and people, on the invented directory of the manual.
#include <nlohmann/json.hpp>
#include <random>

#include "cli/fixture.hpp"

namespace listreader::test {
namespace {

class LinkedTown : public testing::Test, public Workspace {
 protected:
  LinkedTown() {
    add_volumes(*this);
    output({"label", "1861", source_path("examples/town/answers-1861.xml")});
    output({"link", "town"});
  }

  static std::string volume(int year) {
    return io::read_file(source_path(fmt::format("examples/town/harbourgate-{}.txt", year)));
  }
  static void add_volume(const Workspace& to, int year, const std::string& text) {
    const std::string name = std::to_string(year);
    to.output({"ingest", to.write(name + ".txt", text), "--book", name, "--series", "town",
               "--year", name, "--form", "city-directory"});
  }
  static void add_volumes(const Workspace& to) {
    for (const int year : {1851, 1861}) add_volume(to, year, volume(year));
  }

  std::string mention(int year, const std::string& words) const {
    return sql(fmt::format(
        "SELECT book || '/' || key FROM current_records WHERE book = '{}' AND text LIKE '%{}%'",
        year, words));
  }
  std::string person(int year, const std::string& words) const {
    return nlohmann::json::parse(
        output({"people", "show", "town", mention(year, words), "--json"}))["person"];
  }
  static std::string people_in(const Workspace& where) {
    return where.sql("SELECT book, key, person, probability FROM mentions ORDER BY 1, 2");
  }
  std::string standard(const std::string& spelling) const {
    return sql(
        fmt::format("SELECT standard, iri FROM standard_values WHERE spelling = '{}'", spelling));
  }
  void link_anew() const {
    sql("UPDATE linkings SET value_inputs = 'stale'");
    output({"link", "town"});
  }
};

TEST_F(LinkedTown, FollowsPeopleThroughMovesTradesAndSpellings) {
  for (const char* who : {"Robert, cooper", "Hartshaw, Charles", "Daniel, shipwright", "Matthew"}) {
    EXPECT_EQ(person(1851, who), person(1861, who)) << who;
  }
  EXPECT_NE(person(1851, "Helen"), person(1861, "Grace"));
  EXPECT_EQ(sql("SELECT DISTINCT standard FROM standard_fields WHERE value LIKE '%Kiln%'"),
            "Kiln street");
  EXPECT_THAT(output({"export", "--series", "town", "--format", "jsonl"}),
              HasSubstr(person(1851, "Daniel")));
  const std::string revision = sql("SELECT revision FROM linkings");
  output({"link", "town"});
  EXPECT_EQ(sql("SELECT revision FROM linkings"), revision);
}

TEST_F(LinkedTown, APersonHasOneNameEverywhere) {
  const std::string who = person(1851, "Daniel");
  sql("UPDATE mentions SET name = CASE year WHEN 1851 THEN 'Wm.' ELSE 'William' END");
  EXPECT_EQ(
      sql("SELECT name, first_year, last_year, mentions FROM people WHERE person = '" + who + "'"),
      "William|1851|1861|2");
  EXPECT_THAT(output({"people", "show", "town", who}), testing::StartsWith("William ("));
  EXPECT_THAT(output({"export", "--series", "town", "--format", "ntriples"}),
              testing::ContainsRegex(who + "> <[^>]*/name> \"William\""));
}

TEST_F(LinkedTown, KeepsIdentifiersAndDecisionsWhenVolumesComeAndChange) {
  const std::string daniel = person(1851, "Daniel");
  const std::string grace = person(1861, "Grace");
  output({"people", "reject", "town", mention(1851, "Hugh"), mention(1861, "Hugh")});
  output({"people", "join", "town", person(1851, "Helen"), grace});
  EXPECT_THAT(output({"people", "show", "town", grace}), HasSubstr("Helen"));

  add_volume(*this, 1841, replaced(volume(1851), "1851", "1841"));
  add_volume(*this, 1851,
             "A new first page.\n\f" + replaced(volume(1851), "Aldercross", "Aldcrcross"));
  EXPECT_THAT(run({"people", "show", "town", grace}).errors,
              HasSubstr("changed since it was linked"));
  output({"link", "town"});
  EXPECT_EQ(run({"people", "show", "town", grace}).errors, "");
  EXPECT_EQ(person(1841, "Daniel"), daniel);
  EXPECT_NE(person(1851, "Hugh"), person(1861, "Hugh"));
  EXPECT_EQ(person(1851, "Helen"), person(1861, "Grace"));

  output({"undo", "--series", "town"});
  EXPECT_EQ(person(1861, "Grace"), grace);
  output({"remove", "1841"});
  EXPECT_EQ(sql("SELECT count(*) FROM mentions WHERE book = '1841'"), "0");
  output({"link", "town"});
  EXPECT_EQ(person(1861, "Daniel"), daniel);
}

TEST_F(LinkedTown, FindsADecisionAgainWhenItsRecordStartsElsewhere) {
  const std::string before = mention(1851, "Robert, cooper");
  output({"people", "split", "town", before});
  output({"label", "1851", "-"},
         "<Entry><Entry.Name.GivenName>Robert</Entry.Name.GivenName>, "
         "<Entry.Occupation>cooper</Entry.Occupation>, "
         "<Entry.Address.Number>17</Entry.Address.Number> <Entry.Address.Street>Ropery "
         "lane</Entry.Address.Street></Entry>\n");
  output({"link", "town"});
  ASSERT_NE(mention(1851, "Robert, cooper"), before);
  EXPECT_NE(person(1851, "Robert, cooper"), person(1861, "Robert, cooper"));
  output({"undo", "--series", "town"});
  EXPECT_EQ(person(1851, "Robert, cooper"), person(1861, "Robert, cooper"));
}

TEST_F(LinkedTown, HasAfterAnyDecisionsWhatLinkingAnewGives) {
  const std::string at_first = people_in(*this);
  const auto mentions = lines_of(sql("SELECT book || '/' || key FROM mentions WHERE record <= 3"));
  std::mt19937 random(1);
  const auto any = [&] { return mentions[random() % mentions.size()]; };
  for (int round = 1; round <= 18; ++round) {
    const std::string verb = std::array{"accept", "reject", "join", "split", "undo"}[random() % 5];
    const std::string one = any();
    const std::string other = any();
    const io::Outcome outcome = verb == "undo"    ? run({"undo", "--series", "town"})
                                : verb == "split" ? run({"people", verb, "town", one})
                                                  : run({"people", verb, "town", one, other});
    if (outcome.status == 0 && verb != "undo" && verb != "split") {
      EXPECT_EQ(sql(fmt::format("SELECT count(DISTINCT person) FROM mentions WHERE book || '/' || "
                                "key IN ('{}', '{}')",
                                one, other)),
                verb == "reject" ? "2" : "1");
    }
    if (round % 6 != 0) continue;
    const std::string local = people_in(*this);
    link_anew();
    EXPECT_EQ(people_in(*this), local);
  }
  const std::string groups =
      "SELECT string_agg(book || key, ' ' ORDER BY turn) FROM mentions GROUP BY {} ORDER BY 1";
  while (run({"undo", "--series", "town"}).status == 0) continue;
  EXPECT_EQ(sql(fmt::format(fmt::runtime(groups), "person")),
            sql(fmt::format(fmt::runtime(groups), "thread")));
  EXPECT_EQ(lines_of(people_in(*this)).size(), lines_of(at_first).size());
}

TEST_F(LinkedTown, TakesDecisionsOnValuesAndAnAuthority) {
  output({"values", "merge", "town", "street", "Kiln street", "Pottery Row"});
  EXPECT_EQ(standard("Kiln st."), "Pottery Row|");
  output({"values", "set", "town", "street", "Tollgate rd."});
  output({"values", "authority", "town", "street", write("streets.ttl", R"(
      @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
      <https://example.org/square> skos:prefLabel "Provost's Place"@en ; skos:altLabel "Provost Square" .)")});
  EXPECT_EQ(standard("Provost sq."), "Provost's Place|https://example.org/square");
  add_volume(*this, 1871, replaced(volume(1861), "Kiln st.", "Kiln strect"));
  output({"link", "town"});
  EXPECT_EQ(standard("Kiln strect"), "Pottery Row|");
  EXPECT_EQ(standard("Tollgate rd."), "Tollgate rd.|");
  for (int step = 0; step < 3; ++step) output({"undo", "--series", "town"});
  EXPECT_EQ(standard("Provost sq.") + standard("Kiln strect"), "Provost square|Kiln street|");
  EXPECT_THAT(run({"values", "merge", "town", "street", "Nowhere", "x"}),
              FailsWith(1, "no street has"));
}

TEST_F(LinkedTown, TakesItsMappingBackFromASpreadsheet) {
  output({"values", "merge", "town", "occupation", "baker", "=1+1; \"bäcker\""});
  const std::string saved = output({"values", "save", "town"});
  EXPECT_THAT(run({"values", "load", "town", write("same.csv", saved)}).errors,
              HasSubstr("changed 0 spellings"));
  const std::string edited =
      "Standard;Spelling;IRI\r\nQuayside;Custom quay;https://example.org/q\r\n\r\nQuayside;Custom "
      "qy.;\r\n";
  EXPECT_THAT(
      run({"values", "load", "town", write("edited.csv", edited), "--kind", "street"}).errors,
      HasSubstr("changed 1 spelling, and kept 1 more"));
  EXPECT_EQ(standard("Custom quay"), "Quayside|https://example.org/q");
  EXPECT_THAT(run({"values", "load", "town", path("edited.csv")}),
              FailsWith(1, "no heading 'kind'"));
  EXPECT_THAT(
      run({"values", "load", "town", write("cut.csv", "kind,spelling,standard\nstreet,\"Kiln")}),
      FailsWith(1, "cut.csv: row 2"));
}

TEST_F(LinkedTown, AStandardFormLosesItsIriWhenAllItsRowsDo) {
  const auto after_loading = [&](const std::string& rows) {
    output({"values", "load", "town", write("edited.csv", rows), "--kind", "street"});
    return standard("Custom quay");
  };
  const std::string listed = "Custom quay|https://example.org/q";
  output({"values", "authority", "town", "street",
          write("list.csv", "name,iri\nCustom quay,https://example.org/q\n")});
  EXPECT_EQ(after_loading("spelling,standard\nCustom quay,Custom quay\n"), listed);
  const std::string emptied = "spelling,standard,iri\nCustom quay,Custom quay,\n";
  EXPECT_EQ(after_loading(emptied + "Custom qy.,Custom quay,https://example.org/q\n"), listed);
  EXPECT_EQ(after_loading(emptied), "Custom quay|");
  output({"undo", "--series", "town"});
  EXPECT_EQ(standard("Custom quay"), listed);
}

TEST_F(LinkedTown, SaysWhatToDoWithABookInPlaceOfASeriesAndWithTextThatIsNotUtf8) {
  const std::string volume = sql("SELECT min(name) FROM books");
  EXPECT_THAT(run({"link", volume}), FailsWith(1, "name its series, 'town'"));
  output({"ingest", write("alone.txt", "Orr, Hugh")});
  EXPECT_THAT(run({"link", "alone"}), FailsWith(1, "set BOOK --series NAME"));
  EXPECT_THAT(run({"people", "show", "town", "a/\xFF"}), FailsWith(2, "PERSON is not UTF-8"));
  write("in\xFF/a.txt", "Orr, Hugh");
  EXPECT_THAT(run({"sync", path("in\xFF"), "--wait", "0"}).errors, HasSubstr("path is not UTF-8"));
}

TEST_F(LinkedTown, SavesItsDecisionsWithTheRestOfTheWork) {
  output({"people", "split", "town", mention(1861, "Hugh")});
  output({"values", "merge", "town", "street", "Kiln street", "Pottery Row"});
  const std::string work = write("work.json", output({"work", "save", "town"}));
  const Workspace other;
  add_volumes(other);
  for (int time = 0; time < 2; ++time) other.output({"work", "load", "town", work});
  other.output({"link", "town"});
  output({"link", "town"});
  EXPECT_EQ(people_in(other), people_in(*this));
  EXPECT_EQ(other.output({"values", "save", "town"}), output({"values", "save", "town"}));
  EXPECT_EQ(other.sql("SELECT count(*) FROM series_steps"), "1");
}

TEST_F(LinkedTown, LoadsItsIdentifiersAndTrustsNoKeyInAnotherText) {
  const std::string daniel = person(1861, "Daniel");
  add_volume(*this, 1841, replaced(volume(1851), "1851", "1841"));
  output({"link", "town"});
  output({"people", "split", "town", mention(1851, "Hugh")});
  const std::string work = write("work.json", output({"work", "save", "town"}));
  const Workspace other;
  add_volume(other, 1841, replaced(volume(1851), "1851", "1841"));
  add_volume(
      other, 1851,
      replaced(volume(1851), "Aldercross", "Abbot, Enoch, mason, 9 Kiln street\nAldercross"));
  add_volume(other, 1861, volume(1861));
  other.output({"work", "load", "town", work});
  other.output({"link", "town"});
  EXPECT_EQ(other.sql("SELECT DISTINCT person FROM mentions WHERE name LIKE '%Daniel'"), daniel);
  EXPECT_EQ(other.sql("SELECT count(DISTINCT person) FROM mentions WHERE name LIKE '%Hugh'"), "2");
}

TEST_F(LinkedTown, KeepsItsWorkWhenTheFormOrTheSeriesIsRenamed) {
  output({"people", "split", "town", mention(1861, "Hugh")});
  const std::string before = people_in(*this);
  output({"form", "rename", "1861", "Entry", "Resident"});
  output({"export", "1851", "--format", "csv"});
  EXPECT_EQ(sql("SELECT DISTINCT object FROM mentions"), "Resident");
  EXPECT_EQ(people_in(*this), before);
  for (const char* book : {"1861", "1851"}) output({"set", book, "--series", "burgh"});
  output({"link", "burgh"});
  EXPECT_EQ(sql("SELECT count(DISTINCT person) FROM mentions WHERE series = 'burgh' AND name LIKE "
                "'%Hugh'"),
            "2");
}

TEST(Linking, SaysWhatItLacks) {
  const Workspace workspace;
  workspace.output(
      {"ingest", source_path("examples/town/harbourgate-1851.txt"), "--series", "town"});
  EXPECT_THAT(workspace.run({"link", "village"}), FailsWith(1, "no series named 'village'"));
  EXPECT_THAT(workspace.run({"link", "town"}), FailsWith(1, "has no records yet; label some"));
  EXPECT_THAT(workspace.run({"people", "doubtful", "town"}), FailsWith(1, "run `listreader link`"));
}

TEST(ValuesCluster, NeedsNoDatabase) {
  const Workspace workspace(Workspace::Server::own);
  const std::string file =
      workspace.write("streets.tsv", "Kiln street\t60\r\nKiln st.\t25\r\nMill lane\r\n");
  EXPECT_EQ(workspace.output({"values", "cluster", file, "--authority",
                              workspace.write("names.csv", "name\nKiln Street\n")}),
            "Kiln street\tKiln Street\nKiln st.\tKiln Street\nMill lane\tMill lane\n");
  EXPECT_THAT(workspace.run({"values", "cluster", "-"}, "a\t1\n7\tKiln\n"),
              FailsWith(1, "line 2 has"));
  EXPECT_THAT(workspace.run({"values", "cluster", "-"}, "Kiln st.;12\n"),
              FailsWith(1, "with tabs"));
  EXPECT_FALSE(std::filesystem::exists(workspace.path("home")));
}

}  // namespace
}  // namespace listreader::test
