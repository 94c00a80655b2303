// What happens to the user's work when a book, its form, its series or its sections change.
#include "cli/fixture.hpp"

namespace listreader::test {
namespace {

using Changes = WithBook;

const std::string kAnswerTexts =
    "SELECT string_agg(label || '=' || text, ' ' ORDER BY id, quote_start) FROM answers "
    "JOIN answer_fields ON answer = id WHERE state = 'active'";
const std::string kKeys =
    "SELECT key, text FROM current_records WHERE page > 1 OR start_offset >= ";

TEST_F(Changes, CorrectedTextKeepsTheAnswersAndTheKeys) {
  label_first(3);
  records();
  const std::string answers = sql(kAnswerTexts);
  const std::string keys = sql(kKeys + "0");
  std::string text = book.text;
  for (const std::string added :
       {"Zoë, d. of Hugh Newcome, 1 June 1700.\n", "Hugh, s. of John Later, 2 July 1701.\n"}) {
    text.insert(0, added);
    EXPECT_THAT(run({"ingest", write("parish.txt", text)}).errors,
                HasSubstr("found 3 answers again"));
    records();
    EXPECT_EQ(sql(kAnswerTexts), answers);
    EXPECT_EQ(sql(kKeys + std::to_string(text.size() - book.text.size() - 1)), keys);
  }
  EXPECT_EQ(sql("SELECT count(DISTINCT key) FROM current_records"), "62");
}

TEST_F(Changes, AnAnswerWhoseTextIsGoneIsKeptUntilTheTextReturns) {
  label_first(3);
  const std::string answers = sql(kAnswerTexts);
  const std::string first_line = lines_of(book.text)[0];
  EXPECT_THAT(run({"ingest", write("parish.txt", book.text.substr(first_line.size() + 1))}).errors,
              HasSubstr("kept 1 that could not be placed"));
  EXPECT_THAT(output({"answers", "parish", "--unplaced"}), HasSubstr(first_line));
  output({"ingest", write("parish.txt", book.text)});
  EXPECT_EQ(sql(kAnswerTexts), answers);
}

TEST_F(Changes, KeysAndAnswersOutliveAWrongFile) {
  label_first(3);
  const std::string turtle = output({"export", "parish"});
  const std::string saved = output({"answers", "parish"});
  const std::string novel = write("elsewhere/parish.txt", invent_prose(1, 3));
  EXPECT_THAT(run({"ingest", novel}), FailsWith(1, "quite another text"));
  output({"ingest", novel, "--book", "parish"});
  records();
  EXPECT_EQ(output({"answers", "parish", "--unplaced"}), saved);
  output({"ingest", path("parish.txt"), "--book", "parish"});
  EXPECT_EQ(output({"export", "parish"}), turtle);
}

TEST_F(Changes, TextAsWindowsSavesItIsTheSameBook) {
  std::string saved = "\xEF\xBB\xBF";
  for (const char byte : replaced(book.text, "ë", "e\u0308"))
    saved += byte == '\n' ? "\r\n" : std::string(1, byte);
  EXPECT_THAT(run({"ingest", write("parish.txt", saved + '\f')}).errors, HasSubstr("unchanged"));
}

TEST_F(Changes, ASeriesSharesItsAnswersAndGuardsItsNames) {
  label_first(4);
  const std::string second = write("second.txt", invent_register(2, 40).text);
  output({"ingest", second, "--book", "alone"});
  output({"ingest", second, "--series", "registers"});
  output({"set", "parish", "--series", "registers"});
  EXPECT_EQ(lines_of(output({"export", "second", "--format", "jsonl"})).size(), 40U);
  EXPECT_EQ(output({"export", "alone", "--format", "jsonl"}), "");
  EXPECT_THAT(run({"ingest", second, "--book", "parish", "--series", "other"}),
              FailsWith(1, "taken"));
  EXPECT_THAT(run({"ingest", path("parish.txt"), "--book", "alone", "--series", "registers"}),
              FailsWith(1, "taken"));

  EXPECT_THAT(run({"ingest", write("x/second.txt", invent_prose(1, 2))}), FailsWith(1, "--series"));
  output({"form", "set", "second", "genealogy"});
  EXPECT_THAT(run({"ingest", second, "--book", "third", "--series", "registers", "--form",
                   "parish-register"}),
              FailsWith(1, "another form"));

  output({"remove", "parish", "--force"});
  EXPECT_EQ(output({"export", "second", "--format", "jsonl"}), "");
}

TEST_F(Changes, TheNextVolumeOfARegisterTellsItsDeathsFromItsBirths) {
  const Register deaths = invent_register(5, 60);
  const auto volume = [&](const char* name, const std::string& text, const char* first,
                          const char* second) {
    output({"ingest", write(name, text), "--series", "registers"});
    output({"sections", "set", name, "1", "--title", first});
    output({"sections", "split", name, "3", "--title", second});
  };
  volume("first", deaths.text, "BIRTHS.", "DEATHS.");
  volume("second", invent_register(6, 80).text, "Ware Deaths", "Ware Births");
  std::string death = deaths.gold[45];
  while (death.find("BirthDate") != std::string::npos)
    death = replaced(death, "BirthDate", "DeathDate");
  output({"label", "first", "-"}, deaths.answers(6) + death);
  output({"extract", "second"});
  EXPECT_EQ(
      sql("SELECT section, label, count(*), bool_or(unchecked_section) FROM records JOIN fields "
          "USING (run, record) WHERE label LIKE '%Year' GROUP BY 1, 2 ORDER BY 1"),
      "Ware Births|Person.BirthDate.Year|40|f\nWare Deaths|Person.DeathDate.Year|40|f");
}

TEST_F(Changes, ADeclaredFormRefusesOtherLabelsAndMustHoldTheAnswers) {
  label_first(2);
  EXPECT_THAT(run({"form", "set", "parish", "bibliography"}),
              FailsWith(1, "Person.Name.GivenName"));
  output({"form", "set", "parish", "parish-register"});
  const std::string unknown = replaced(book.gold[5], "Person.Name.GivenName", "Person.Nickname");
  EXPECT_THAT(run({"label", "parish", "-"}, unknown), FailsWith(1, "Nickname"));
  output({"form", "unset", "parish"});
  output({"label", "parish", "-"}, unknown);
  EXPECT_THAT(output({"form", "labels", "parish"}), HasSubstr("Person.Nickname"));
}

TEST_F(Changes, OlderAnswersAreSilentOnAnAddedFieldAndFollowARenamedOne) {
  const std::string form =
      "records:\n  Person:\n    Name: [GivenName]\n    Father: {Name: [GivenName, Surname]}\n"
      "    BirthDate: [Day, Month, Year]\n";
  output({"form", "set", "parish", write("form.yaml", form)});
  label_first(2);
  output({"form", "set", "parish", write("form.yaml", form + "    Relation: text\n")});
  output({"label", "parish", "-"}, book.gold[2]);
  output({"form", "rename", "parish", "Person", "Child"});
  EXPECT_EQ(sql("SELECT unasked_labels FROM answers ORDER BY id"),
            "{Child.Relation}\n{Child.Relation}\n{}");
  EXPECT_THAT(records(), AllOf(HasSubstr("Child.Father.Name.Surname"), Not(HasSubstr("Person"))));
}

TEST_F(Changes, NextOffersOlderAnswersAgainForAnAddedField) {
  const std::string form =
      "records:\n  Person:\n    Name: [GivenName]\n    Father: {Name: [GivenName, Surname]}\n"
      "    BirthDate: [Day, Month, Year]\n";
  output({"form", "set", "parish", write("form.yaml", form)});
  label_first(2);
  const std::vector<std::string> answers = lines_of(output({"answers", "parish"}));
  output({"form", "set", "parish", write("form.yaml", form + "    Relation: text\n")});
  EXPECT_THAT(run({"next", "parish", "--pages", "2"}).errors, Not(HasSubstr("Person.Relation")));
  for (const std::string& answer : answers) {
    const io::Outcome asked = run({"next", "parish", "--json"});
    EXPECT_EQ(asked.output, answer + '\n');
    EXPECT_THAT(asked.errors, HasSubstr("Person.Relation"));
    output({"label", "parish", "-"}, asked.output);
  }
  EXPECT_THAT(run({"next", "parish"}).errors, Not(HasSubstr("Person.Relation")));
}

TEST_F(Changes, AFormSurvivesTheJourneyThroughShacl) {
  output({"form", "set", "parish", write("shapes.ttl", output({"form", "shacl", "genealogy"}))});
  EXPECT_EQ(output({"form", "labels", "parish"}), output({"form", "labels", "genealogy"}));
  EXPECT_THAT(output({"form", "owl", "parish"}), HasSubstr("owl:Class"));
}

TEST_F(Changes, AnExcludedSectionHasNoRecordsEvenAfterTheTextChanges) {
  label_first(3);
  output({"sections", "split", "parish", "3", "--title", "Index"});
  EXPECT_THAT(output({"sections", "set", "parish", "2", "--exclude"}),
              HasSubstr("(excluded)   Index"));
  EXPECT_EQ(lines_of(records()).size(), 40U);
  output({"ingest", write("parish.txt", "A title page\f" + book.text)});
  records();
  EXPECT_EQ(sql("SELECT count(*), max(page) FROM current_records"), "40|3");
  output({"sections", "set", "parish", "2", "--include"});
  output({"sections", "merge", "parish", "2"});
  EXPECT_EQ(lines_of(records()).size(), 60U);
}

}  // namespace
}  // namespace listreader::test
