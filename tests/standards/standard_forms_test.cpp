// The spellings here are invented.
#include "standards/standard_forms.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>

#include "standards/address.hpp"
#include "standards/decisions.hpp"

namespace listreader::standards {
namespace {

std::map<std::string, std::string> forms_of(const std::vector<Spelling>& spellings, Kind kind,
                                            const std::vector<AuthorityName>& authority = {}) {
  const std::vector<StandardForm> forms = standardise(spellings, kind, authority);
  std::map<std::string, std::string> by_spelling;
  for (std::size_t at = 0; at < forms.size(); ++at)
    by_spelling[spellings[at].text] = forms[at].text;
  return by_spelling;
}

const std::vector<Spelling> kStreets{{"Tollgate road", 90},
                                     {"Tollgate rd.", 140},
                                     {"Tollgate Road", 3},
                                     {"Tol lgate road", 1},
                                     {"ToUgate road", 1},
                                     {"Kiln street", 60},
                                     {"Kiln st.", 25},
                                     {"Kiln strcet", 1},
                                     {"Kiln square", 20},
                                     {"North Quay street", 30},
                                     {"South Quay street", 25},
                                     {"N. Quay st.", 8},
                                     {"S. Quay street", 4},
                                     {"Queen street", 40},
                                     {"Qneen street", 1},
                                     {"Ward 3", 50},
                                     {"Ward 8", 1},
                                     {"Mill lane", 30},
                                     {"Hill lane", 22},
                                     {"—", 2}};

TEST(StandardForms, JoinAbbreviationsDamageAndStraySpaces) {
  auto forms = forms_of(kStreets, Kind::street);
  for (const char* spelling : {"Tollgate rd.", "Tollgate Road", "Tol lgate road", "ToUgate road"}) {
    EXPECT_EQ(forms[spelling], "Tollgate road");
  }
  EXPECT_EQ(forms["Kiln st."], "Kiln street");
  EXPECT_EQ(forms["Kiln strcet"], "Kiln street");
  EXPECT_EQ(forms["N. Quay st."], "North Quay street");
  EXPECT_EQ(forms["S. Quay street"], "South Quay street");
  EXPECT_EQ(forms["Qneen street"], "Queen street");
}

TEST(StandardForms, KeepApartWhatIsFrequentOrNumbered) {
  auto forms = forms_of(kStreets, Kind::street);
  for (const char* spelling : {"Kiln square", "South Quay street", "Ward 8", "Hill lane", "—"}) {
    EXPECT_EQ(forms[spelling], spelling);
  }
  forms = forms_of({{"drayman", 200}, {"dryman", 40}, {"painter", 150}, {"printer", 90}},
                   Kind::occupation);
  for (const auto& [spelling, form] : forms) EXPECT_EQ(form, spelling);
}

TEST(StandardForms, TakeNoWholeWordForAnAbbreviationWhereThoseHaveStops) {
  auto forms = forms_of({{"Schneider", 240},
                         {"Schneiderin", 190},
                         {"Drechsler", 34},
                         {"Drechslermeister", 2},
                         {"Spengler", 45},
                         {"Spengl.", 40},
                         {"Notar", 50},
                         {"Not.", 28},
                         {"Hebamme", 88},
                         {"Hebam.", 35}},
                        Kind::occupation);
  EXPECT_EQ(forms["Schneider"], "Schneider");
  EXPECT_EQ(forms["Drechsler"], "Drechsler");
  EXPECT_EQ(forms["Spengl."], "Spengler");
}

TEST(StandardForms, NeverNameAValueAfterItsRareMisreading) {
  for (const char* misread : {"Kiln strect", "Kiln streett", "Kiln streetll"}) {
    auto forms = forms_of({{"Kiln street", 8},
                           {"Kiln st.", 9},
                           {misread, 1},
                           {"Custom quay", 15},
                           {"Ropery lane", 7}},
                          Kind::street);
    EXPECT_EQ(forms["Kiln street"], "Kiln street") << misread;
    EXPECT_EQ(forms["Kiln st."], "Kiln street") << misread;
  }
}

TEST(StandardForms, FollowTheirKind) {
  const std::vector<Spelling> names{{"John", 700}, {"J.", 200},        {"Jn.", 20},
                                    {"J. N.", 8},  {"John Smith", 30}, {"J. Smith", 9}};
  auto forms = forms_of(names, Kind::given_name);
  EXPECT_EQ(forms["Jn."], "John");
  for (const char* initials : {"J.", "J. N.", "J. Smith"}) EXPECT_EQ(forms[initials], initials);
  const std::vector<Spelling> plurals{{"baker", 90}, {"Bakers", 40}};
  EXPECT_EQ(forms_of(plurals, Kind::occupation)["Bakers"], "baker");
  EXPECT_EQ(forms_of(plurals, Kind::street)["Bakers"], "Bakers");
}

TEST(StandardForms, LeaveADoubtfulSpellingByItself) {
  const std::vector<Spelling> spellings{{"Marktgasse", 300},
                                        {"Metzgergasse", 300},
                                        {"Münstergasse", 300},
                                        {"Mattengasse", 300},
                                        {"M.g.", 5}};
  const StandardForm form = standardise(spellings, Kind::street).back();
  EXPECT_EQ(form.text, "M.g.");
}

TEST(StandardForms, TakeTheNamesOfAnAuthority) {
  auto forms = forms_of(kStreets, Kind::street,
                        {{"Tollgate Road"},
                         {"Kiln Street"},
                         {"Harbour Walk", "", {"North Quay Street"}},
                         {"Unbuilt Row"}});
  EXPECT_EQ(forms["Tollgate rd."], "Tollgate Road");
  EXPECT_EQ(forms["Kiln strcet"], "Kiln Street");
  EXPECT_EQ(forms["N. Quay st."], "Harbour Walk");
  EXPECT_EQ(forms["Mill lane"], "Mill lane");
}

TEST(StandardForms, DoNotDependOnTheOrderOfTheSpellings) {
  std::vector<Spelling> shuffled = kStreets;
  std::shuffle(shuffled.begin(), shuffled.end(), std::mt19937(3));
  EXPECT_EQ(forms_of(shuffled, Kind::street), forms_of(kStreets, Kind::street));
}

TEST(StandardForms, TakeAnyText) {
  EXPECT_TRUE(standardise({}, Kind::place).empty());
  const std::string sentence(400, 'x');
  for (const auto& [spelling, form] :
       forms_of({{""}, {sentence}, {sentence + " y."}, {"北京路", 9}, {"南京路", 9}, {"'"}},
                Kind::place)) {
    EXPECT_EQ(form, spelling);
  }
}

TEST(Addresses, LoseTheirNumbers) {
  const std::array<std::string_view, 3> cases[] = {{"12 Pitt st., Leith", "12", "Pitt st., Leith"},
                                                   {"29 and 31 Shore", "29 and 31", "Shore"},
                                                   {"Kramgasse 152 b", "152 b", "Kramgasse"},
                                                   {"5th avenue", "", "5th avenue"},
                                                   {"IS Elm row", "IS", "Elm row"},
                                                   {"rue Bleue, 7", "7", "rue Bleue"},
                                                   {"330", "330", ""},
                                                   {"", "", ""},
                                                   {"b", "", "b"}};
  for (const auto& [address, number, street] : cases) {
    EXPECT_EQ(split_address(address).number, number) << address;
    EXPECT_EQ(split_address(address).street, street) << address;
  }
}

TEST(Decisions, DoNotHideAValueFromALaterAuthority) {
  const std::vector<Decision> decisions{{Kind::street, {"Keßlergasse"}, "Keßlergasse", "", true},
                                        {Kind::street, {"Kiln street"}, "Pottery Row", "", true},
                                        {Kind::street, {"Kiln st."}, "Kiln st."}};
  const std::vector<Learnt> learnt{{"Keßlergasse", 9, "Kesslergasse"},
                                   {"Kiln street", 9, "Kiln Street"},
                                   {"Kiln st.", 9, "Kiln Street"}};
  const std::vector<AuthorityName> authority{{"Kesslergasse", "urn:1"}, {"Kiln Street", "urn:2"}};
  const std::vector<Settled> settled = settle(Kind::street, learnt, decisions, authority);
  EXPECT_EQ(settled[0].iri, "urn:1");
  EXPECT_EQ(settled[1].iri, "urn:2");
  EXPECT_EQ(settled[2].iri, "");
}

TEST(Decisions, OnAWholeValueLeadItsLaterSpellingsEvenUnderANewRoot) {
  const std::vector<Decision> decisions{
      {Kind::street, {"Kiln street", "Kiln st."}, "Pottery Row", "https://example.org/1", true},
      {Kind::street, {"Kiln st."}, "Kiln st."},
      {Kind::place, {"Kiln Street"}, "Elsewhere"}};
  const std::vector<Learnt> learnt{{"Kiln Street", 50, "Kiln Street"},
                                   {"Kiln street", 40, "Kiln Street"},
                                   {"Kiln st.", 9, "Kiln Street"}};
  const std::vector<Settled> settled = settle(Kind::street, learnt, decisions, {});
  EXPECT_EQ(settled[0].standard, "Pottery Row");
  EXPECT_EQ(settled[0].iri, "https://example.org/1");
  EXPECT_FALSE(settled[0].is_decided);
  EXPECT_TRUE(settled[1].is_decided);
  EXPECT_EQ(settled[2].standard, "Kiln st.");
}

}  // namespace
}  // namespace listreader::standards
