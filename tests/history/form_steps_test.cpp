// Changes of the form as steps of the history, alone and in a series.
#include "cli/fixture.hpp"

namespace listreader::test {
namespace {

class FormSteps : public testing::Test, public Workspace {
 protected:
  FormSteps() {
    for (const char* book : {"one", "two"}) {
      output({"ingest", write("list.txt", "Ann Lee\nBob Ray\n"), "--book", book});
    }
  }
  void set_fields(const std::string& book, const std::string& fields) const {
    output({"form", "set", book, write("f.yaml", "records:\n  P: [" + fields + "]\n")});
  }
  void label(const std::string& book, const std::string& field) const {
    output({"label", book, "-"}, "<P><P." + field + ">Ann</P." + field + "> Lee</P>");
  }
  std::string fields_of(const std::string& book) const {
    return output({"form", "labels", "--book", book});
  }
  std::string state() const { return fields_of("one") + output({"answers", "one"}); }
};

TEST_F(FormSteps, AreUndoneAndRedoneWithTheAnswersBetweenThem) {
  std::vector<std::string> states;
  const auto note = [&] { states.push_back(state()); };
  set_fields("one", "Name, Other");
  note();
  label("one", "Name");
  note();
  label("one", "Other");
  note();
  set_fields("one", "Other");
  note();
  // The first answer, which is retired, has a field of this name too.
  output({"form", "rename", "one", "P.Other", "Name"});
  note();
  EXPECT_THAT(output({"history", "one"}), HasSubstr("renamed P.Other to Name"));
  for (std::size_t step = states.size() - 1; step > 0; --step) {
    output({"undo", "one"});
    EXPECT_EQ(state(), states[step - 1]);
  }
  for (std::size_t step = 1; step < states.size(); ++step) {
    output({"redo", "one"});
    EXPECT_EQ(state(), states[step]);
  }
}

TEST_F(FormSteps, LeaveAFieldThatAnotherVolumeNowUses) {
  for (const char* book : {"one", "two"}) output({"set", book, "--series", "lists"});
  set_fields("one", "Name");
  set_fields("one", "Name, Other");
  label("two", "Other");
  const std::string history = output({"history", "one"});
  EXPECT_THAT(run({"undo", "one"}), FailsWith(1, "cannot be undone"));
  EXPECT_EQ(output({"history", "one"}), history);
  EXPECT_EQ(fields_of("two"), "P.Name\nP.Other\n");
}

TEST_F(FormSteps, MadeBeforeJoiningASeriesDoNotReachItsForm) {
  for (const char* book : {"one", "two"}) {
    set_fields(book, "Name");
    output({"set", book, "--series", "lists"});
  }
  EXPECT_THAT(run({"undo", "two"}), FailsWith(1, "cannot be undone"));
  EXPECT_EQ(fields_of("one"), "P.Name\n");
}

TEST_F(FormSteps, AreUndoneInTheOnlyVolumeOfASeries) {
  set_fields("one", "Name");
  label("one", "Name");
  const std::string before = state();
  output({"form", "rename", "one", "P.Name", "Called"});
  output({"set", "one", "--series", "lists"});
  output({"undo", "one"});
  EXPECT_EQ(state(), before);
}

TEST_F(FormSteps, AVolumeTakesItsSeriesFormIfThatHasAPlaceForItsAnswers) {
  set_fields("one", "Name, Age");
  output({"set", "one", "--series", "lists"});
  set_fields("two", "Name, Other");
  label("two", "Other");
  EXPECT_THAT(run({"set", "two", "--series", "lists"}), FailsWith(1, "no place for P.Other"));
  label("two", "Name");
  output({"set", "two", "--series", "lists"});
  EXPECT_EQ(fields_of("two"), "P.Name\nP.Age\n");
  EXPECT_EQ(sql("SELECT unasked_labels FROM answers WHERE state = 'active'"), "{P.Age}");
}

}  // namespace
}  // namespace listreader::test
