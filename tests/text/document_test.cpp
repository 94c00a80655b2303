#include "text/document.hpp"

#include <gmock/gmock.h>

#include "text/boxes.hpp"
#include "text/token.hpp"
#include "text/unicode.hpp"

namespace listreader::text {
namespace {

TEST(Document, OffsetsCountCodePointsWithinEachPage) {
  const auto document = Document::from_text("é𝔄\f\fab\f");
  ASSERT_EQ(document.page_count(), 3);
  EXPECT_EQ(document.slice(document.range({{1, 1}, {3, 1}})), "𝔄\f\fa");
  EXPECT_EQ(document.position(2), (Position{1, 2}));
  EXPECT_EQ(document.position(4), (Position{3, 0}));
  EXPECT_TRUE(document.holds({{1, 0}, {3, 2}}));
  EXPECT_FALSE(document.holds({{1, 0}, {3, 3}}));
}

TEST(Unicode, WhatIsNoCharacterIsReplaced) {
  EXPECT_EQ(to_utf8(std::u32string{U'a', 0xD800, 0x110000}), "a\uFFFD\uFFFD");
}

TEST(Tokens, WordsOfAnyScriptStayWhole) {
  const auto document = Document::from_text("Fleiſch  Иванъ, Ἀθῆναι 1701b\n");
  std::vector<std::string> pieces;
  for (const Token& token : tokenize(document.characters())) {
    pieces.push_back(document.slice(token.range));
  }
  EXPECT_THAT(pieces, testing::ElementsAre("Fleiſch", "  ", "Иванъ", ",", " ", "Ἀθῆναι", " ",
                                           "1701", "b", "\n"));
}

TEST(Page, PartOfALineGetsItsShareOfTheBox) {
  const Page page{.text = "abcdefghij", .boxes = {{0, 10, {0, 0, 100, 10}}}};
  EXPECT_EQ(box_around(Document({page}), 1, 2, 5), (Box{20, 0, 50, 10}));
}

TEST(Page, ACommaTakesLessOfAWordsBoxThanALetter) {
  const Page page{.text = "Hart,", .boxes = {{0, 5, {0, 0, 44, 10}}}};
  EXPECT_FLOAT_EQ(box_around(Document({page}), 1, 0, 4).value_or(Box{}).right, 40);
}

}  // namespace
}  // namespace listreader::text
