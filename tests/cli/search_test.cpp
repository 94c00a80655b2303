// Finding names, in an invented list whose every record is an answer.
#include <nlohmann/json.hpp>

#include "cli/fixture.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace listreader::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Search : public testing::Test, public Workspace {
 protected:
  /// Each entry is "Surname, Given name, trade". A dash stands for the surname above.
  void add_book(const std::string& name, int year, const std::vector<std::string>& entries) const {
    std::string text;
    std::string answers;
    for (const std::string& entry : entries) {
      const std::size_t first = entry.find(", ");
      const std::size_t last = entry.rfind(", ");
      text += entry + '\n';
      answers += fmt::format(
          "<Entry><Entry.Name.Surname>{}</Entry.Name.Surname>, <Entry.Name.GivenName>{}"
          "</Entry.Name.GivenName>, <Entry.Occupation>{}</Entry.Occupation></Entry>\n",
          entry.substr(0, first), entry.substr(first + 2, last - first - 2),
          entry.substr(last + 2));
    }
    output({"ingest", write(name + ".txt", text), "--series", name.substr(0, 4), "--form",
            "city-directory", "--year", std::to_string(year)});
    output({"label", name, "-"}, answers);
    output({"extract", name});
  }

  std::vector<std::string> found(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"search", "--json"});
    std::vector<std::string> texts;
    for (const std::string& line : lines_of(output(arguments))) {
      texts.push_back(nlohmann::json::parse(line).at("text"));
    }
    return texts;
  }
};

TEST_F(Search, FindsANameHoweverItIsSpeltAndTheExactOnesFirst) {
  add_book("town", 1851,
           {"Bähler, Anna, cook", "—, Joſeph, baker", "Baker, Tom, cook", "M'Donald, Wm., smith",
            "Ogi I vie, Ann, cook", "Ogilvy, Alb., smith", "Ogilvie, Albert, cook",
            "Ogston, Albert, cook", "Weiß, Karl, cook", "Петров, Иван, cook"});
  EXPECT_THAT(found({"ogilvie"}),
              ElementsAre("Ogilvie, Albert, cook", "Ogilvy, Alb., smith", "Ogi I vie, Ann, cook"));
  EXPECT_THAT(found({"OGILVY"}),
              ElementsAre("Ogilvy, Alb., smith", "Ogilvie, Albert, cook", "Ogi I vie, Ann, cook"));
  EXPECT_THAT(found({"Albert Ogilvie"}),
              ElementsAre("Ogilvie, Albert, cook", "Ogilvy, Alb., smith"));
  EXPECT_THAT(found({"Baehler"}), ElementsAre("Bähler, Anna, cook", "—, Joſeph, baker"));
  EXPECT_THAT(found({"joseph", "bahler"}), ElementsAre("—, Joſeph, baker"));
  EXPECT_THAT(found({"baker"}), ElementsAre("Baker, Tom, cook", "—, Joſeph, baker"));
  EXPECT_THAT(found({"William", "MacDonald"}), ElementsAre("M'Donald, Wm., smith"));
  EXPECT_THAT(found({"Weiss"}), ElementsAre("Weiß, Karl, cook"));
  EXPECT_THAT(found({"ПЕТРОВ"}), ElementsAre("Петров, Иван, cook"));
  EXPECT_THAT(found({"Ogilvie", "Karl"}), IsEmpty());
  EXPECT_THAT(found({"x'); DROP TABLE words; --"}), IsEmpty());
  EXPECT_EQ(sql("SELECT text, distance FROM search('Ogilvy Alb')"), "Ogilvy, Alb., smith|0");
  EXPECT_THAT(run({"search", "%"}), FailsWith(2, "a letter or a digit"));
}

TEST_F(Search, GivesTheExportsLinesByYearFromTheLatestRuns) {
  add_book("town-b", 1851, {"Moss, Ann, cook", "Nye, Bo, cook"});
  add_book("town-a", 1861, {"Moss, Cy, cook"});
  add_book("city", 1855, {"Moss, Di, cook"});
  output({"extract", "town-b"});
  EXPECT_THAT(found({"moss"}), ElementsAre("Moss, Ann, cook", "Moss, Di, cook", "Moss, Cy, cook"));
  EXPECT_EQ(output({"search", "cook", "--series", "town", "--json"}),
            output({"export", "--series", "town", "--format", "jsonl"}));
  const io::Outcome cut = run({"search", "moss", "--limit", "2"});
  EXPECT_THAT(lines_of(cut.output), testing::SizeIs(3));
  EXPECT_THAT(cut.errors, HasSubstr("more than 2"));
  EXPECT_THAT(run({"search", "moss", "--series", "tonw"}), FailsWith(1, "no series named 'tonw'"));

  output({"remove", "city", "--force"});
  output({"ingest", write("new.txt", "Moss, Ed, cook\n")});
  EXPECT_THAT(run({"search", "Di"}).errors, HasSubstr("1 book without records"));
  EXPECT_EQ(sql("SELECT count(DISTINCT run) FROM words"), "2");
}

TEST_F(Search, FoldsInSqlAsInTheProgram) {
  std::u32string letters = U"Ærø Baehler MÜLLER ﬁſ O’Neill a-b,c.d 12½ Σοφός שָׁלוֹם 山田、太郎 राम";
  for (const auto& [first, last] : {std::pair(U' ', U'\u017F'), {U'А', U'я'}, {U'Ḁ', U'ẙ'}}) {
    for (char32_t c = first; c <= last; ++c) (letters += U" x") += c;
  }
  const std::string text = text::to_utf8(letters);
  output({"status"});
  EXPECT_EQ(lines_of(sql("SELECT unnest(folded_words($text$" + text + "$text$))")),
            text::folded_words(text));
}

TEST_F(Search, FindsTheRecordsOfAnEarlierReleaseWithoutExtractingThem) {
  output({"db", "restore", source_path("tests/history/released/library.dump")});
  const std::string runs = sql("SELECT count(*) FROM runs");
  EXPECT_THAT(found({"Cairnly", "Patrick"}), testing::Contains(HasSubstr("Cairnley, Patrick")));
  EXPECT_EQ(sql("SELECT count(*) FROM runs"), runs);
}

}  // namespace
}  // namespace listreader::test
