// Corrected sections through cut copies, undo and changes of the form.
#include "cli/fixture.hpp"

namespace listreader::test {
namespace {

class CorrectedSections : public WithBook {
 protected:
  // Three pages each.
  static std::string part(const std::string& heading, unsigned seed) {
    return heading + "\n\n" + invent_register(seed, 60).text + '\f';
  }
  void ingest(const std::string& text) const {
    output({"ingest", write("town.txt", text), "--book", "town"});
  }
  std::string sections() const {
    return sql(
        "SELECT string_agg(page || ' ' || title || CASE WHEN excluded THEN ' (out)' ELSE '' END, "
        "', ' ORDER BY page) FROM sections WHERE book = 'town'");
  }

  const std::string births = part("BIRTHS", 2);
  const std::string marriages = part("MARRIAGES", 3);
  const std::string deaths = part("DEATHS", 4);
  const std::string whole = births + marriages + deaths;
};

TEST_F(CorrectedSections, AreFoundInThePartThatACutCopyLacked) {
  ingest(births + marriages);
  output({"sections", "merge", "town", "2"});
  ingest(whole);
  EXPECT_EQ(sections(), "1 BIRTHS, 7 DEATHS");

  const std::string saved = write("work.json", output({"work", "save", "town"}));
  output({"remove", "town", "--force"});
  ingest(whole);
  output({"work", "load", "town", saved});
  EXPECT_EQ(sections(), "1 BIRTHS, 7 DEATHS");

  output({"sections", "merge", "town", "2"});
  ingest(births);
  ingest(whole);
  EXPECT_EQ(sections(), "1 BIRTHS");
  EXPECT_THAT(output({"work", "save", "town"}), HasSubstr("joined"));
  output({"work", "load", "town", "-"}, output({"work", "save", "town"}));
  EXPECT_EQ(sections(), "1 BIRTHS");
  output({"undo", "town"});
  EXPECT_EQ(sections(), "1 BIRTHS, 7 DEATHS");
}

TEST_F(CorrectedSections, AreNotMergedIfOnlyOneIsExcluded) {
  ingest(whole);
  output({"sections", "set", "town", "2", "--exclude"});
  EXPECT_THAT(run({"sections", "merge", "town", "2"}),
              FailsWith(1, "section 2 is excluded and section 1 is not; include or exclude both"));
  EXPECT_THAT(run({"sections", "merge", "town", "3"}),
              FailsWith(1, "section 2 is excluded and section 3 is not"));
  EXPECT_EQ(sections(), "1 BIRTHS, 4 MARRIAGES (out), 7 DEATHS");
  output({"sections", "set", "town", "3", "--exclude"});
  output({"sections", "merge", "town", "3"});
  EXPECT_EQ(sections(), "1 BIRTHS, 4 MARRIAGES (out)");
}

TEST_F(CorrectedSections, TheFirstOfACopyWithoutItsStartStaysWithItsText) {
  ingest(marriages.substr(marriages.find('\f') + 1) + deaths);
  output({"sections", "set", "town", "1", "--exclude"});
  ingest(whole);
  EXPECT_EQ(sections(), "1 BIRTHS, 4 MARRIAGES (out), 7 DEATHS");
  output({"sections", "set", "town", "3", "--title", "Burials"});
  ingest(deaths);
  ingest(whole);
  EXPECT_EQ(sections(), "1 BIRTHS, 4 MARRIAGES (out), 7 Burials");
}

TEST_F(CorrectedSections, TheFirstStaysWithItsTextIfTheCopyBeganAtItsHeading) {
  ingest(marriages + deaths);
  output({"sections", "set", "town", "1", "--exclude"});
  ingest(whole);
  EXPECT_EQ(sections(), "1 BIRTHS, 4 MARRIAGES (out), 7 DEATHS");
}

TEST_F(CorrectedSections, UndoTakesBackTheRecordTypesThatAStepAdded) {
  label_first(2);
  const auto work = [&] { return output({"work", "save", "parish"}); };
  for (const bool is_declared : {false, true}) {
    if (is_declared) output({"form", "set", "parish", "parish-register"});
    const std::string before = work();
    output({"sections", "set", "parish", "1", "--form",
            write("f.yaml", "records:\n  Ship: [Name]\n")});
    const std::string after = work();
    EXPECT_THAT(after, HasSubstr("Ship"));
    output({"undo", "parish"});
    EXPECT_EQ(work(), before);
    output({"redo", "parish"});
    EXPECT_EQ(work(), after);
    output({"undo", "parish"});
  }
}

TEST_F(CorrectedSections, ARecordTypeLapsesWhileTheFormLacksIt) {
  output({"form", "set", "parish", "parish-register"});
  label_first(4);
  const std::string before = records();
  output(
      {"sections", "set", "parish", "1", "--form", write("f.yaml", "records:\n  Ship: [Name]\n")});
  output({"form", "set", "parish", "parish-register"});
  EXPECT_EQ(records(), before);
  output({"undo", "parish"});
  EXPECT_NE(records(), before);
  output({"undo", "parish"});
  EXPECT_EQ(records(), before);
}

}  // namespace
}  // namespace listreader::test
