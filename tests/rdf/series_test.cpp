// The graphs of standard values and people, and what Persons in Context asks of all our graphs.
#include <gmock/gmock.h>

#include "form/form_file.hpp"
#include "io/files.hpp"
#include "io/subprocess.hpp"
#include "rdf/series_writers.hpp"
#include "samples.hpp"
#include "support/paths.hpp"

namespace listreader::rdf {
namespace {

TEST(SeriesGraphs, PointFromObjectsToConceptsWithTheSpellingsThatWereMet) {
  const form::Form form = form::load_form("city-directory");
  const formats::StandardForms standards(
      {{"Entry.Address.Street", "street"}, {"Entry.Name.GivenName", "given_name"}},
      {{"street", "Quay", "Quay", "https://example.org/q1"},
       {"street", "Qy", "Quay", "https://example.org/q1", 0.5F, true},
       {"street", "Unused", "Quay"},
       {"given_name", "Wm", "William"}});
  io::StringSink sink;
  const auto writer = values_writer(sink, "town", form, {});
  const formats::Volume volume{.name = "a", .standards = &standards};
  writer->begin(volume);
  writer->write(
      entry_at(1, 0, "Wm Qy", {{"Entry.Name.GivenName", "Wm"}, {"Entry.Address.Street", "Qy"}}));
  writer->write(entry_at(1, 9, "Bo Quay",
                         {{"Entry.Name.GivenName", "Bo"}, {"Entry.Address.Street", "Quay"}}));
  writer->finish();
  const std::vector<std::string> triples = brief_triples(sink.content());
  EXPECT_THAT(triples, testing::IsSupersetOf(
                           {"p1-0 standardGivenName William", "p1-0.Address standardStreet Quay",
                            "p1-9.Address standardStreet Quay", "Quay type Concept",
                            R"(Quay prefLabel "Quay")", R"(Quay altLabel "Qy")", "Quay spelling Qy",
                            R"(Qy value "Qy")", "Quay exactMatch q1", "Quay inScheme street"}));
  EXPECT_THAT(triples, testing::Contains(testing::StartsWith(R"(Qy confidence "0.5")")));
  EXPECT_THAT(sink.content(), testing::Not(testing::HasSubstr("Unused")));
  EXPECT_EQ(std::ranges::count(triples, "Quay exactMatch q1"), 1);
}

TEST(SeriesGraphs, SayNothingOfRecordsThatAreLeftOut) {
  io::StringSink sink;
  PeopleWriter writer(sink, "town", {}, {});
  const std::vector<Observation> life{{"a", "p1-0", "Entry", "Ann"},
                                      {"b", "p2-0", "Entry.Spouse[2]", "A.", 0.75F},
                                      {"secret", "p3-0", "Entry", "Annabel", 0.5F, true},
                                      {"c", "p4-0", "Entry", "An", 0.25F}};
  EXPECT_TRUE(writer.write("ann", life));
  EXPECT_FALSE(writer.write("secret", std::span(life).subspan(2, 1)));
  writer.write_replaced("old", "ann");
  writer.finish();
  EXPECT_THAT(brief_triples(sink.content()),
              testing::IsSupersetOf({R"(ann name "Ann")", "ann wasDerivedFrom p1-0",
                                     "ann qualifiedDerivation p2-0.Spouse-2-link",
                                     "p4-0-link entity p4-0", "old isReplacedBy ann"}));
  EXPECT_THAT(sink.content(), testing::Not(testing::HasSubstr("secret")));
}

TEST(Pico, LacksOnlyTheTimesOfActivities) {
  std::vector<entries::Entry> entries = parish_entries();
  entries.push_back(
      entry_at(4, 0, "3 May, 73", {{"Person.DeathDate", "3 May"}, {"Person.Age", "73"}}));
  io::StringSink sink;
  sink.write(written(entries, form::load_form("parish-register")));
  EXPECT_THAT(sink.content(), testing::AllOf(testing::HasSubstr("pico:hasAge 73.0"),
                                             testing::HasSubstr(R"(form:deathDate "--05-03")")));
  PeopleWriter people(sink, "town", std::vector<std::string>{"lochside"}, {.follows_book = true});
  people.write("robert", std::vector<Observation>{{"lochside", "p3-0", "Person.Father", "Robert"},
                                                  {"lochside", "p4-0", "Person", "", 0.5F}});
  people.finish();
  const io::TemporaryFolder folder;
  io::write_file(folder.path() / "data", sink.content());
  const io::Outcome outcome =
      io::run({{"node", test::source_path("tests/rdf/validate.js"),
                test::source_path("tests/rdf/pico.ttl"), folder.path() / "data"}});
  const auto lacks_time = [](const std::string& activity) {
    return "data MinCountConstraintComponent urn:listreader:" + activity +
           " http://www.w3.org/ns/prov#startedAtTime\n";
  };
  EXPECT_EQ(outcome.output, lacks_time("book/lochside/run-" + parish_book().run) +
                                lacks_time("series/town/linking"))
      << outcome.errors;
}

}  // namespace
}  // namespace listreader::rdf
