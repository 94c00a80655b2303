#include "text/folding.hpp"

#include <gmock/gmock.h>

namespace listreader::text {
namespace {

TEST(Folding, GivesOneKeyToEveryWayOfPrintingAName) {
  for (const char* name :
       {"Bähler", "BAEHLER", "Bahler", "Ba\u0308hler", "Ba\u0364hler", "Bæh ler."}) {
    EXPECT_EQ(fold_name(name), "bahler") << name;
  }
  for (const char* name : {"Weiß", "WEISS", "Weiſs", "WEIẞ"}) EXPECT_EQ(fold_name(name), "weiss");
  EXPECT_EQ(fold_name("Griﬃth"), "griffith");
  EXPECT_EQ(fold_name("Łódź-Sørby"), "lodzsorby");
  EXPECT_EQ(fold_name("ΠΈΤΡΟΣ"), fold_name("Πέτρος"));
  EXPECT_NE(fold_name("राम"), fold_name("रमा"));
}

TEST(Folding, PartsWordsAtAllButApostrophes) {
  EXPECT_THAT(folded_words(" M’Donald-Müller, Joh.Ed. (12a)"),
              testing::ElementsAre("mdonald", "muller", "joh", "ed", "12a"));
  EXPECT_THAT(folded_words("— ' %"), testing::IsEmpty());
}

}  // namespace
}  // namespace listreader::text
