#include "io/strings.hpp"

#include <gtest/gtest.h>

#include "io/csv.hpp"
#include "io/json_depth.hpp"

namespace listreader::io {
namespace {

TEST(Strings, OnlyAWholeNumberIsAnInteger) {
  EXPECT_EQ(to_integer<int>("-12"), -12);
  for (const char* text : {"", "12 ", "1.5", "99999999999"}) {
    EXPECT_EQ(to_integer<int>(text), std::nullopt) << text;
  }
}

TEST(Strings, AnEscapeHasTwoDigits) {
  EXPECT_EQ(percent_escape("%20b"), ' ');
  for (const char* text : {"", "%2", "%2g", "%-1", "a20"}) {
    EXPECT_EQ(percent_escape(text), std::nullopt) << text;
  }
}

TEST(Json, BracketsInStringsDoNotNest) {
  EXPECT_EQ(json_depth(R"([{"a":"[[\"[\\"},{"b":[1]}])"), 3);
  EXPECT_EQ(json_depth("]]1"), 0);
}

TEST(Csv, AControlCharacterHidesNoFormula) {
  std::string row;
  put_cell(row, "\v=1+1");
  EXPECT_EQ(row, "' =1+1,");
}

}  // namespace
}  // namespace listreader::io
