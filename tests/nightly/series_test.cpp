// Publishing a linked series, and the shipped queries, on the invented examples.
#include <gmock/gmock.h>

#include "cli/fixture.hpp"
#include "io/strings.hpp"
#include "support/mock_store.hpp"
#include "support/triples.hpp"
#include "support/virtuoso.hpp"

namespace listreader::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* kValuesGraph = "urn:listreader:series/town/values";
constexpr const char* kPeopleGraph = "urn:listreader:series/town/people";

class Town : public Workspace {
 public:
  explicit Town(const std::string& prefix = "harbourgate-") {
    for (const std::string year : {"1851", "1861"}) {
      for (const std::string extension : {".txt", ".json"}) {
        write(fmt::format("inbox/town/{}{}{}", prefix, year, extension),
              io::read_file(
                  source_path(fmt::format("examples/town/harbourgate-{}{}", year, extension))));
      }
    }
    output({"sync", path("inbox")});
    output({"form", "set", prefix + "1861", "city-directory"});
    output({"label", prefix + "1861", source_path("examples/town/answers-1861.xml")});
    output({"link", "town"});
  }
};

class LinkedSeries : public testing::Test {
 protected:
  /// Runs a command on the store, and returns the graphs that it changed.
  std::vector<std::string> changed_by(std::vector<std::string> arguments) {
    MockStore::Graphs before = store.graphs();
    arguments.insert(arguments.end(), {"--graph-store", store.url()});
    town.output(arguments);
    MockStore::Graphs changed = store.graphs();
    changed.insert(before.begin(), before.end());
    MockStore::Graphs after = store.graphs();
    std::vector<std::string> names;
    for (const auto& [name, turtle] : changed) {
      if (before[name] != after[name]) names.push_back(name);
    }
    return names;
  }
  std::vector<std::string> sync() {
    return changed_by({"sync", town.path("inbox"), "--out", town.path("out")});
  }

  MockStore store;
  Town town;
};

TEST_F(LinkedSeries, SyncSendsJustTheGraphsThatAChangeAffects) {
  EXPECT_THAT(sync(), testing::IsSupersetOf({kValuesGraph, kPeopleGraph}));
  const auto people_file = town.path("out/series/town.people.ttl");
  EXPECT_EQ(io::read_file(people_file), store.graphs().at(kPeopleGraph));
  int writes = store.writes();
  sync();
  EXPECT_EQ(store.writes(), writes);

  town.output({"people", "split", "town", "harbourgate-1861/p2-0"});
  EXPECT_THAT(sync(), ElementsAre(kPeopleGraph));
  EXPECT_EQ(store.writes(), ++writes);
  town.output({"values", "merge", "town", "occupation", "surgeon", "Surgeon"});
  EXPECT_THAT(sync(), ElementsAre(kValuesGraph));
  EXPECT_EQ(store.writes(), ++writes);

  MockStore::Graphs lost = store.graphs();
  lost.erase(kValuesGraph);
  store.set_graphs(lost);
  std::filesystem::remove(people_file);
  EXPECT_THAT(sync(), ElementsAre(kValuesGraph));
  EXPECT_EQ(io::read_file(people_file), store.graphs().at(kPeopleGraph));

  const std::string first_person = "SELECT person FROM mentions WHERE key = 'p2-0' AND year = 1851";
  const std::string person = town.sql(first_person);
  town.write("inbox/town/later.txt", io::read_file(town.path("inbox/town/harbourgate-1861.txt")));
  town.write("inbox/town/later.json", R"({"year": 1862})");
  EXPECT_THAT(sync(), testing::IsSupersetOf({kValuesGraph, kPeopleGraph}));
  EXPECT_THAT(store.graphs().at(kPeopleGraph), HasSubstr("book/later/p2-0"));
  EXPECT_EQ(town.sql(first_person), person);
}

TEST_F(LinkedSeries, SaysNothingOfUnpublishedBooksAndGoesWithTheLast) {
  changed_by({"publish", "harbourgate-1851"});
  for (const char* graph : {kValuesGraph, kPeopleGraph}) {
    EXPECT_THAT(store.graphs().at(graph),
                AllOf(HasSubstr("harbourgate-1851/p2-0"), Not(HasSubstr("1861")),
                      Not(HasSubstr("Varnock")), Not(HasSubstr("photographer"))));
  }
  const MockStore::Graphs of_one = store.graphs();
  changed_by({"publish", "--series", "town"});
  EXPECT_THAT(store.graphs().at(kPeopleGraph),
              AllOf(HasSubstr("Varnock"), Not(HasSubstr("sameAs"))));
  changed_by({"remove", "harbourgate-1861", "--keep-book"});
  EXPECT_TRUE(store.graphs() == of_one);
  town.output({"base", "https://example.org/"});
  changed_by({"publish", "harbourgate-1851"});
  EXPECT_FALSE(store.graphs().contains(kPeopleGraph));
  EXPECT_TRUE(store.graphs().contains("https://example.org/series/town/people"));
  changed_by({"remove", "harbourgate-1851", "--keep-book"});
  EXPECT_THAT(store.graphs(), IsEmpty());
}

TEST_F(LinkedSeries, SpeaksOfTheRunsThatTheStoreHas) {
  changed_by({"publish", "--series", "town"});
  const std::string file = "inbox/town/harbourgate-1851.txt";
  town.write(file, replaced(io::read_file(town.path(file)), "Kestlaw",
                            "Jerviston, Adam, cooper, 3 Kiln street\nKestlaw"));
  town.output({"sync", town.path("inbox"), "--wait", "0"});
  const std::string added =
      town.sql("SELECT book || '/' || key FROM mentions WHERE name LIKE 'Jerviston%'");
  ASSERT_THAT(added, HasSubstr("1851"));

  changed_by({"publish", "harbourgate-1861"});
  for (const char* graph : {kValuesGraph, kPeopleGraph}) {
    EXPECT_THAT(store.graphs().at(graph),
                AllOf(HasSubstr("harbourgate-1851/p2-0"), Not(HasSubstr(added))));
  }
  town.output({"db", "prune"});
  EXPECT_THAT(town.run({"publish", "harbourgate-1861", "--graph-store", store.url()}).errors,
              HasSubstr("harbourgate-1851: is left out"));
  EXPECT_THAT(store.graphs().at(kPeopleGraph), Not(HasSubstr("harbourgate-1851")));
  changed_by({"publish", "harbourgate-1851"});
  for (const char* graph : {kValuesGraph, kPeopleGraph}) {
    EXPECT_THAT(store.graphs().at(graph), HasSubstr(added));
  }
}

TEST_F(LinkedSeries, AnotherLibraryLeavesItsGraphsAloneUnlessForced) {
  changed_by({"publish", "--series", "town"});
  const std::string ours = store.graphs().at(kPeopleGraph);
  const Town other("other-");
  EXPECT_THAT(other.run({"publish", "--series", "town", "--graph-store", store.url()}).errors,
              AllOf(HasSubstr(kPeopleGraph), HasSubstr("another library published")));
  for (const char* book : {"other-1851", "other-1861"}) {
    other.output({"remove", book, "--keep-book", "--graph-store", store.url()});
  }
  EXPECT_EQ(store.graphs().at(kPeopleGraph), ours);
  other.output({"publish", "other-1851", "--force", "--graph-store", store.url()});
  EXPECT_THAT(store.graphs().at(kPeopleGraph), HasSubstr("other-1851"));
  EXPECT_THAT(changed_by({"publish", "--series", "town"}), IsEmpty());
}

TEST(Examples, AnswerEveryShippedQuery) {
  const Virtuoso server;
  const Town town;
  town.output({"run", source_path("examples/parish/kirkwhinny.txt"), "--form",
               source_path("examples/parish/form.yaml"), "--labels",
               source_path("examples/parish/answers.xml")});
  const std::string url = replaced(server.graph_store_url(), "//", "//dba:dba@");
  town.output({"publish", "kirkwhinny", "--graph-store", url});
  town.output({"publish", "--series", "town", "--graph-store", url});

  const std::map<std::string, std::vector<std::string>> changes{
      {"moves",
       {"Aldercross, Robert|Ropery lane|Tollgate road",
        "Dunhallan, Margaret|Kiln street|Windmill brae",
        "Muirhallan, Henry|Ropery lane|Kiln street"}},
      {"changed-trade", {"Birkhollow, Thomas|carter|innkeeper", "Hartshaw, Charles|tailor|draper"}},
      {"newcomers", {"Dalgarth, Ewan", "Lintrathe, Grace", "Varnock, Philip"}},
      {"vanished", {"Cairnley, Patrick", "Fernshaw, Peter", "Kestlaw, Helen"}}};
  const auto without_person = [](std::vector<std::string> rows) {
    for (std::string& row : rows) row.erase(row.rfind('|'));
    return rows;
  };
  std::size_t compared = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_path("queries"))) {
    std::filesystem::path query = file.path();
    if (query.extension() != ".rq") continue;
    const std::vector<std::string> rows = server.select(io::read_file(query));
    EXPECT_THAT(rows, Not(IsEmpty())) << query;
    const auto expected = changes.find(query.stem());
    if (expected == changes.end()) continue;
    EXPECT_EQ(without_person(rows), expected->second) << query;
    const std::string in_sql =
        town.output({"db", "psql", "-At", "-v", "series=town", "-v", "earlier=1851", "-v",
                     "later=1861", "-f", query.replace_extension(".sql")});
    EXPECT_EQ(without_person(lines_of(in_sql)), expected->second) << query;
    ++compared;
  }
  EXPECT_EQ(compared, changes.size());

  // Of two trades or streets, the store has had the later in the alphabet for longer.
  for (const auto& [year, line] :
       {std::pair{"1871", "Orr, tailor, armourer, Ropery lane, Ash brae"},
        {"1881", "Orr, surgeon, bellman, Kiln street, Elm quay"}}) {
    town.output({"ingest", town.write(fmt::format("{}.txt", year), line), "--series", "port",
                 "--year", year, "--form", "city-directory"});
    std::string tagged;
    std::string_view rest = line;
    for (const char* tag :
         {"Name.Surname", "Occupation", "Occupation-2", "Address.Street", "Home.Street"}) {
      tagged += fmt::format("{0}<Entry.{1}>{2}</Entry.{1}>", tagged.empty() ? "" : ", ", tag,
                            io::trim(io::take_until(rest, ',')));
    }
    town.output({"label", year, "-"}, "<Entry>" + tagged + "</Entry>");
  }
  town.output({"link", "port"});
  town.output({"people", "accept", "port", "1871/p1-0", "1881/p1-0"});
  town.output({"publish", "--series", "port", "--graph-store", url});
  for (const auto& [name, row] :
       {std::pair{"moves", "Orr|Ash brae|Elm quay"}, {"changed-trade", "Orr|armourer|bellman"}}) {
    const std::string query = io::read_file(source_path(fmt::format("queries/{}.rq", name)));
    EXPECT_THAT(
        without_person(server.select(replaced(replaced(query, "1851", "1871"), "1861", "1881"))),
        ElementsAre(row));
  }
}

TEST(Examples, ASeriesIsOneDocumentWithNoTripleTwiceAndNoLinkToARecordLeftOut) {
  const Town town;
  const auto triples = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "export");
    return parse_rdf(town.output(arguments));
  };
  const std::vector<std::string> all = triples({"--series", "town"});
  EXPECT_EQ(std::ranges::adjacent_find(all), all.end());
  EXPECT_THAT(all, testing::Contains(HasSubstr("PersonReconstruction")));

  town.sql("UPDATE records SET confidence = 0.01 WHERE key = 'p2-0'");
  EXPECT_THAT(triples({"harbourgate-1861"}),
              AllOf(testing::Contains(HasSubstr("p2-0-link")),
                    testing::Contains(HasSubstr("standardStreet")),
                    testing::Each(Not(HasSubstr("book/harbourgate-1851")))));
  EXPECT_THAT(triples({"--series", "town", "--min-confidence", "0.02"}),
              AllOf(testing::Each(Not(HasSubstr("/p2-0"))), testing::Each(Not(HasSubstr("Hugh")))));
  EXPECT_THAT(town.output({"export", "--series", "town", "--format", "jsonl"}),
              HasSubstr(town.output({"search", "Hugh", "--json", "--limit", "1"})));
  EXPECT_THAT(town.output({"search", "Hugh", "--json"}),
              AllOf(HasSubstr(R"("person":)"), HasSubstr(R"("standard":"Kiln street")")));
}

TEST(Examples, APersonWithinAGroupThatIsNoPersonIsDerivedFromItsOwnObject) {
  const Workspace workspace;
  workspace.output({"ingest", workspace.write("a.txt", "Orr; Kerr\n"), "--series", "s"});
  workspace.output({"label", "a", "-"},
                   R"({"page":1,"start":0,"end":9,"fields":[)"
                   R"({"label":"Person.Surname","start":0,"end":3},)"
                   R"({"label":"Person.Wedding.Witness.Surname","start":5,"end":9}]})");
  workspace.output({"link", "s"});
  const std::vector<std::string> triples = parse_rdf(workspace.output({"export", "a"}));
  const std::string witness = "<urn:listreader:book/a/p1-0.Wedding.Witness>";
  EXPECT_THAT(triples, testing::Contains(HasSubstr("wasDerivedFrom> " + witness)));
  EXPECT_THAT(triples, testing::Contains(AllOf(testing::StartsWith(witness), HasSubstr("Kerr"))));
}

TEST(Examples, APersonIsDerivedFromTheRightObjectOfARecordWithTwoTopics) {
  const Workspace workspace;
  workspace.output({"ingest", workspace.write("a.txt", "Orr, Hugh; Ann\n"), "--series", "s",
                    "--form", "parish-register"});
  workspace.output({"label", "a", "-"}, R"({"page":1,"start":0,"end":14,"fields":[)"
                                        R"({"label":"Person.Name","page":1,"start":0,"end":9},)"
                                        R"({"label":"Child.Name","page":1,"start":11,"end":14}]})");
  workspace.output({"link", "s"});
  const std::vector<std::string> triples = parse_rdf(workspace.output({"export", "a"}));
  for (const char* object : {"p1-0>", "p1-0-and.Child>"}) {
    const std::string iri = fmt::format("<urn:listreader:book/a/{}", object);
    EXPECT_THAT(triples, testing::Contains(HasSubstr("wasDerivedFrom> " + iri)).Times(1));
    EXPECT_THAT(triples,
                testing::Contains(AllOf(testing::StartsWith(iri), HasSubstr("PersonObservation"))));
  }
}

}  // namespace
}  // namespace listreader::test
