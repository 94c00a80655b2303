// Words of invented directories that look like a heading, and are none or only the end of one.
#include <gmock/gmock.h>

#include <set>

#include "entries/assemble.hpp"
#include "form/form_file.hpp"
#include "marked_book.hpp"
#include "methods/refined/active/refined.hpp"

namespace listreader::active {
namespace {

using testing::UnorderedElementsAreArray;

/// The values that entries inherit, after answers on the first records.
std::set<std::string> carried_values(const std::string& marked, std::size_t answered) {
  const MarkedBook book(marked);
  const form::Form form = form::load_form("city-directory");
  const auto extractor = make_refined_extractor(book.document, {.form = form});
  const std::vector<text::Answer> answers = book.answers(answered);
  extractor->learn(answers);
  const auto [entries, estimate] =
      entries::assemble_entries(book.document, form, {}, answers, extractor->extract());
  std::set<std::string> values;
  for (const entries::Entry& entry : entries) {
    for (const entries::EntryField& field : entry.inherited) values.insert(field.value);
  }
  return values;
}

std::string residents(Clerk& clerk, const std::string& end) {
  std::string text;
  for (const char* surname : {"Abel", "Cole", "Hart", "Moss", "Todd", "Webb"}) {
    text += fmt::format("{{<Entry.Name.Surname|{}>, <Entry.Name.GivenName|{}>, ", surname,
                        clerk.given_name());
    text += "<Entry.Occupation|" + clerk.one_of({"baker", "clerk", "mason"}) + ">}" + end;
  }
  return text;
}

constexpr std::array kTowns{"ASHBY",   "BIRKLEY", "COLDWICK",    "MARFORD", "STANHOLM",
                            "THORNBY", "WEXLEY",  "GREAT ASHBY", "YARWICK"};
constexpr const char* kAccount =
    " is a great parish with a church and a castle, which lies\non the road to the coast, and has "
    "a fair in the spring.\n\n";

TEST(Towns, AreNotDisplacedByCapitalsInTheirProse) {
  const std::array mentions{
      "THE CHURCH is a noble pile, and was built of the stone that\nis dug in the parish.\n\n",
      "BIRKLEY CASTLE.  It is said that the keep was built of the\nstone that is dug here.\n\n",
      "There is a school for the poor.  MARWOOD, one of the wits\nof his day, was born here.\n\n"};
  Clerk clerk(1);
  std::string text;
  for (std::size_t at = 0; at < kTowns.size(); ++at) {
    text +=
        fmt::format("{{<Heading.Locality|{}>}}{}{}", kTowns[at], at == 1 ? "" : "\n\n\n", kAccount);
    if (at > 2) text += residents(clerk, "\n") + "\n\n" + mentions[at % mentions.size()];
    text += residents(clerk, "\n") + "\n\n";
  }
  EXPECT_THAT(carried_values(text, 21), UnorderedElementsAreArray(kTowns));
}

TEST(Towns, MayAllOpenTheirParagraphs) {
  Clerk clerk(1);
  std::string text;
  for (const char* town : kTowns) {
    text += fmt::format("{{<Heading.Locality|{}>}}{}", town, kAccount);
    text += residents(clerk, "\n") + "\n\n";
  }
  EXPECT_THAT(carried_values(text, 21), UnorderedElementsAreArray(kTowns));
}

TEST(Streets, AreCarriedWholeOrNotAtAllWhereLineBreaksAreLost) {
  Clerk clerk(1);
  std::string text;
  std::set<std::string> streets;
  for (const char* street :
       {"Abbey Street", "Bank Street", "Castle Street", "Dean Street", "Elder Street",
        "Forth Street", "Gibb's Stables", "Hope Street", "Ivy Street", "Kerr's Entry"}) {
    text += fmt::format("{{<Heading.Street|{}>.}} ", street) + residents(clerk, " ");
    streets.insert(street);
  }
  text += "lLaurist0!Ii Street. " + residents(clerk, " ");
  EXPECT_EQ(carried_values(text, 21), streets);
}

}  // namespace
}  // namespace listreader::active
