#include "form/lives.hpp"

#include <gtest/gtest.h>

#include "form/form_file.hpp"

namespace listreader::form {
namespace {

TEST(Lives, FollowFromNamesInAnyLanguage) {
  const Form form = parse_form(
      "Kind:\n  Name: [Vorname, Nachname]\n  Geburtsdatum:\n  Taufort:\n  DateOfDeath:\n"
      "  Vater: [Name]\n  Mère: [Nom]\n  Bride: [Name, MarriagePlace]\n  Morning:\n"
      "  Ship: {class: schema:Vehicle, fields: [Name]}\n",
      "f");
  EXPECT_TRUE(is_person(*form.find("Kind")));
  EXPECT_TRUE(is_person(*form.find("Kind.Vater")));
  EXPECT_FALSE(is_person(*form.find("Kind.Name")));
  EXPECT_FALSE(is_person(*form.find("Kind.Ship")));
  EXPECT_EQ(kin_of(*form.find("Kind.Vater")), Kin::father);
  EXPECT_EQ(kin_of(*form.find("Kind.Mère")), Kin::mother);
  EXPECT_EQ(kin_of(*form.find("Kind.Bride")), Kin::spouse);
  EXPECT_EQ(kin_of(*form.find("Kind.Morning")), Kin::none);
  EXPECT_EQ(event_of(*form.find("Kind.Geburtsdatum")), Event::birth);
  EXPECT_EQ(event_of(*form.find("Kind.Taufort")), Event::baptism);
  EXPECT_EQ(event_of(*form.find("Kind.DateOfDeath")), Event::death);
  EXPECT_EQ(event_of(*form.find("Kind.Bride.MarriagePlace")), Event::marriage);
}

}  // namespace
}  // namespace listreader::form
