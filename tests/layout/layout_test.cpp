// All the text here is invented.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

#include "layout/corpus.hpp"
#include "layout/furniture.hpp"
#include "layout/sample.hpp"

namespace listreader::layout {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Strings = std::vector<std::string>;

struct Scanned {
  explicit Scanned(std::string_view utf8)
      : document(text::Document::from_text(utf8)),
        corpus(make_corpus(std::vector<Source>{{&document, find_furniture(document, {})}})) {}

  Strings tokens() const {
    Strings slices;
    for (const Token& token : corpus.tokens) slices.push_back(document.slice(token.range));
    return slices;
  }

  text::Document document;
  Corpus corpus;
};

TEST(Corpus, TakesWordsNumbersSymbolsAndDittosAsTokens) {
  EXPECT_THAT(Scanned("Hale (Mary-Ann), * b. 1701-05;\n— J., \" d'Arc 12a.").tokens(),
              ElementsAre("Hale", "Mary", "Ann", "*", "b", "1701", "05", "—", "J", "\"", "d", "Arc",
                          "12", "a"));
  EXPECT_THAT(Scanned(" .,\n").tokens(), IsEmpty());
}

TEST(Corpus, JoinsAWordThatALineEndSplits) {
  const Scanned text("Tan-\n  ner, Tanner, Saint-\nDenis, Mül¬\nler");
  EXPECT_THAT(text.tokens(), ElementsAre("Tan-\n  ner", "Tanner", "Saint", "Denis", "Mül¬\nler"));
  EXPECT_EQ(text.corpus.tokens[0].word, text.corpus.tokens[1].word);
  EXPECT_EQ(text.corpus.pause(3), Pause::hyphen);
}

TEST(Corpus, TellsAnAbbreviationFromTheEndOfAnEntry) {
  const Scanned text("Wm. Hale, Ely.\nWm. Fox, Ely.\nWm. Lee, Ely.\n");
  EXPECT_TRUE(text.corpus.word(0).is_abbreviation());
  EXPECT_FALSE(text.corpus.word(2).is_abbreviation());
}

TEST(Corpus, PrefersThePagesOwnIndents) {
  const text::Document document({{.text = "Hale\n    Fox\nLee", .indents = {{0, 0}, {13, 1.5F}}}});
  const Corpus corpus = make_corpus(std::vector<Source>{{&document}});
  EXPECT_EQ(corpus.lines[1].indent, 2);
  EXPECT_EQ(corpus.lines[2].indent, 1.5F);
}

Strings furniture_of(const std::string& utf8, const std::vector<text::Answer>& answers = {}) {
  const text::Document document = text::Document::from_text(utf8);
  Strings lines;
  for (const text::Range range : find_furniture(document, answers))
    lines.push_back(document.slice(range));
  return lines;
}

std::string pages_between(const Strings& heads, const Strings& feet) {
  std::string pages;
  for (std::size_t at = 0; at < heads.size(); ++at) {
    pages += fmt::format("{}\nHale, Ely.\nFox, Ely.\nHale, Ely.\nFox, Ely.\nHale, Ely.\n{}\f",
                         heads[at], feet[at]);
  }
  return pages;
}

TEST(Furniture, FindsRunningHeadsAndPageNumbersThoughSomeAreMisread) {
  const Strings heads{"12 HAL-HAY", "HAY-HOB 13", "14 HOB-IVY", "IVY-JAY 15"};
  EXPECT_EQ(furniture_of(pages_between(heads, Strings(4))), heads);
  const Strings feet{"- 7 -", "- 8 -", "- g -", "- 10 -"};
  EXPECT_EQ(furniture_of(pages_between(Strings(4), feet)), feet);
  EXPECT_EQ(furniture_of(pages_between(Strings(4, "BIRTHS."), Strings(4))), Strings(4, "BIRTHS."));
}

TEST(Furniture, TakesASpeckAboveAHeadWithIt) {
  const Strings heads{"12 DIRECTORY", ". '\nDIRECTORY 13", "14 DIRECTORY", "DIRECTORY 15"};
  EXPECT_EQ(furniture_of(pages_between(heads, Strings(4))), heads);
}

TEST(Furniture, LeavesTheHeadingThatTheRunningHeadsRepeat) {
  const Strings numbered{"MILL LANE 1", "MILL LANE 2", "MILL LANE 3", "MILL LANE 4"};
  Strings tops = numbered;
  tops[0] += "\nMILL LANE";
  EXPECT_EQ(furniture_of(pages_between(tops, Strings(4))), numbered);
  tops[0] = "MILL LANE";
  EXPECT_EQ(furniture_of(pages_between(tops, Strings(4))),
            Strings(numbered.begin() + 1, numbered.end()));
}

TEST(Furniture, FindsHeadsWhereTheLineBreaksAreLost) {
  const Strings heads{"Abb STREET DIRECTORY. Bak 7", "8 Bal STREET DIRECTORY. Cam",
                      "Can STREET DIRECTORY. Dal 9"};
  std::string book;
  for (const std::string& head : heads) {
    book += head;
    for (int entry = 0; entry < 20; ++entry) book += " 12 Hale, Ann, baker";
    book += '\f';
  }
  EXPECT_EQ(furniture_of(book), heads);
}

TEST(Corpus, MayEndAFieldAfterAnyCharacterOfAScriptWithoutSpaces) {
  EXPECT_THAT(Scanned("山田太郎 Tom").tokens(), ElementsAre("山", "田", "太", "郎", "Tom"));
}

TEST(Furniture, LeavesTheListsOwnLines) {
  EXPECT_THAT(furniture_of(pages_between({"ABBOT.", "", "", "", ""}, {"", "46.", "", "3.", ""})),
              IsEmpty());
}

TEST(Furniture, LeavesAKindOfLineThatAnAnswerWants) {
  const text::Answer heading{{{0, 7}, {{"Heading.Event", {0, 6}}}}};
  EXPECT_THAT(furniture_of(pages_between(Strings(3, "BIRTHS."), {"1", "2", "3"}), {heading}),
              ElementsAre("1", "2", "3"));
}

TEST(Runs, AgreeWithSetsOfTokens) {
  std::mt19937 random(1);
  const auto random_runs = [&] {
    std::vector<layout::Run> runs(random() % 6);
    for (layout::Run& run : runs) {
      run.begin = random() % 24;
      run.end = run.begin + random() % 8;
    }
    return runs;
  };
  const auto bits = [](const std::vector<layout::Run>& runs) {
    std::uint64_t set = 0;
    for (const layout::Run run : runs) set |= (1ULL << run.end) - (1ULL << run.begin);
    return set;
  };
  for (int trial = 0; trial < 500; ++trial) {
    const auto some = random_runs();
    const auto others = random_runs();
    EXPECT_EQ(bits(union_of(some)), bits(some));
    EXPECT_EQ(bits(runs_within(union_of(some), {7, 19})), bits(some) & bits({{7, 19}}));
    EXPECT_EQ(bits(runs_without(union_of(some), union_of(others))), bits(some) & ~bits(others));
  }
}

TEST(Corpus, EveryTokenIsInItsLineAndItsPhrase) {
  std::string lines;
  for (int line = 0; line < 600; ++line) lines += line < 550 ? "Hale.\n" : "Hale, Tom Abel, Ely.\n";
  const Scanned text(lines);
  ASSERT_GT(text.corpus.lines.size(), 590);
  for (Index at = 0; at < text.corpus.tokens.size(); ++at) {
    ASSERT_TRUE(text.corpus.line(at).tokens.contains(at)) << at;
    ASSERT_TRUE(text.corpus.phrase(at).tokens.contains(at)) << at;
  }
}

TEST(Runs, ASampleIsSpreadOverTheWholeInWholeLines) {
  std::string lines;
  for (int line = 0; line < 5000; ++line) lines += "Hale, Tom, Ely.\n";
  const Scanned text(lines);
  const auto sample = sample_of(text.corpus, text.corpus.sources, 2000, 0);
  ASSERT_EQ(sample.size(), 8);
  EXPECT_LT(sample.front().begin, 2000);
  EXPECT_GT(sample.back().end, 13000);
  for (const layout::Run run : sample) EXPECT_TRUE(run.begin % 3 == 0 && run.end % 3 == 0);

  const auto but_one_line = layout::runs_without(text.corpus.sources, {{layout::Run{3, 6}}});
  EXPECT_THAT(sample_of(text.corpus, but_one_line, 2000, 0),
              testing::IsSupersetOf(sample.begin() + 1, sample.end()));
}

}  // namespace
}  // namespace listreader::layout
