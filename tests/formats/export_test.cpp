// Tables and family trees of invented records, as openpyxl and Gramps read them.
#include <gmock/gmock.h>

#include <sstream>

#include "form/form_file.hpp"
#include "formats/writers.hpp"
#include "io/files.hpp"
#include "io/subprocess.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"
#include "support/tagged_book.hpp"

namespace listreader::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

void write_volume(VolumeWriter& writer, const Volume& volume,
                  const std::vector<entries::Entry>& entries) {
  writer.begin(volume);
  for (const entries::Entry& entry : entries) writer.write(entry);
}

std::vector<std::string> split_lines(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::vector<std::string> read_back(const std::string& file_name, const std::string& content) {
  const io::TemporaryFolder folder;
  io::write_file(folder.path() / file_name, content);
  // Debian's own Python, which has its packages.
  const io::Outcome outcome =
      io::run({{"/usr/bin/python3", "-X", "utf8", test::source_path("tests/formats/read_back.py"),
                folder.path() / file_name}});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  return split_lines(outcome.output);
}

TEST(Series, HasOneSetOfColumnsWithPeopleAndStandardForms) {
  const test::TaggedBook first(U"{[P.Name|Ann], [P.Address|4 Kiln st.], d. of [P.Father.Name|Bo]}");
  const test::TaggedBook second(U"{[P.Name|Ann], [P.Trade|cook]}");
  const std::vector<std::string> labels{"P.Name", "P.Address", "P.Father.Name", "P.Trade"};
  const Contents contents{
      .form = form::infer_form(labels),
      .labels = labels,
      .is_series = true,
      .is_linked = true,
      .linked_objects = {"P.Father"},
      .standards = {{{"P.Address", "street"}},
                    {{"street", "Kiln st.", "Kiln street", "https://example.org/kiln", 0.75F}},
                    {{"4 Kiln st.", "Kiln st."}}}};
  const auto written = [&](io::StringSink& sink, VolumeWriter& writer) {
    write_volume(writer,
                 {"a",
                  {.year = 1851},
                  {},
                  &contents.standards,
                  {{"p1-0", {{"P", "ann"}, {"P.Father", "bo"}}}}},
                 first.entries());
    write_volume(writer, {"b", {}, {}, &contents.standards, {{"p1-0", {{"P", "ann", 0.9F}}}}},
                 second.entries());
    writer.finish();
    return split_lines(sink.content());
  };
  io::StringSink csv;
  EXPECT_THAT(written(csv, *csv_writer(csv, contents)),
              ElementsAre(StartsWith("book,year,key,page,person,link_probability,type,P.Name,"
                                     "P.Address,P.Address (standard),P.Father.Name,P.Trade,"
                                     "P.Father (person),inherited"),
                          StartsWith("a,1851,p1-0,1,ann,,P,Ann,4 Kiln st.,Kiln street,Bo,,bo,"),
                          StartsWith("b,,p1-0,1,ann,0.900,P,Ann,,,,cook,,")));
  io::StringSink json;
  EXPECT_THAT(
      written(json, *jsonl_writer(json, Books::several)),
      ElementsAre(testing::AllOf(HasSubstr(R"("book":"a","year":1851,"person":"ann",)"
                                           R"("others":[{"label":"P.Father","person":"bo"}])"),
                                 HasSubstr(R"("standard":"Kiln street","standard_confidence":0.75,)"
                                           R"("authority":"https://example.org/kiln")")),
                  HasSubstr(R"("book":"b","person":"ann","link_probability":0.9,)")));
}

TEST(Workbook, KeepsTextAsTextAndGoesOnInAnotherSheet) {
  const test::TaggedBook book(
      U"{[P.Note|10-12] [P.Date|3 May 1701]}\n{[P.Note|=1+1]}\n{[P.Note|007]}\n{[P.Note|x]}\n"
      U"{[P.Note|y]}\n{[P.Note|z]}");
  std::vector<entries::Entry> entries = book.entries();
  entries[3].fields[0].value = "----";
  entries[4].fields[0].value = "<r>&</r>";
  entries[5].fields[0].value = "_x0041_\f\uFFFFé";
  const Contents contents{book.inferred_form(), {"P.Note", "P.Date"}};
  const auto workbook = [&] {
    io::StringSink sink;
    const auto writer = xlsx_writer(sink, contents, 4);
    write_volume(*writer, {}, entries);
    writer->finish();
    return sink.content();
  };
  EXPECT_THAT(
      read_back("a.xlsx", workbook()),
      ElementsAre(StartsWith("Records|'key'|'page'|'type'|'P.Note'|'P.Date'|'P.Date (ISO)'|"),
                  "Records|'p1-0'|1|'P'|'10-12'|'3 May 1701'|'1701-05-03'|1|'10-12 3 May 1701'",
                  HasSubstr("|'=1+1'|1|'=1+1'"), HasSubstr("|'007'|"),
                  StartsWith("Records 2|'key'|"), HasSubstr("|'----'|"), HasSubstr("|'<r>&</r>'|"),
                  HasSubstr("|'_x0041_ \uFFFDé'|")));
  EXPECT_EQ(workbook(), workbook());
  entries[0].text.assign(40'000, 'x');
  EXPECT_THAT(test::error_of(workbook), HasSubstr("page 1: a record is too long"));
}

TEST(Gedcom, GivesGrampsFamiliesEventsCitationsAndOneIndividualForALinkedPerson) {
  const form::Form form = form::load_form("parish-register");
  std::vector<entries::Entry> marriages =
      test::TaggedBook(
          U"{[Person.Name.Surname|Orr], [Person.Name.GivenName|Hugh], m. [Person.Spouse.Name|Zoë] "
          U"[Person.Spouse.MarriageDate|4 May 1698] at [Person.Spouse.MarriagePlace|Quay]}\n"
          U"{[Child.Name.GivenName|Ann], b. bef. [Child.BirthDate|17 June 1704]}\n"
          U"{[Child.Name.GivenName|Bo], [Child.ChristeningDate|31 Feb. 1705]}")
          .entries(form);
  std::string long_text = "0 @I1@ INDI";
  for (int word = 0; word < 200; ++word) long_text += " éé";
  marriages[2].text = long_text;
  const std::vector<entries::Entry> burials =
      test::TaggedBook(
          U"{[Person.Name.GivenName|Cy], [Person.Occupation|smith], s. of [Person.Father.Name|Hew] "
          U"and [Person.Mother.Name|Zoë], bur. about [Person.BurialDate|1760]}")
          .entries(form);
  io::StringSink sink;
  const auto writer = gedcom_writer(sink, form);
  write_volume(*writer,
               {"m",
                {.title = "Marriages"},
                {"xiv"},
                nullptr,
                {{"p1-0", {{"Person", "hugh"}, {"Person.Spouse", "zoe"}}}}},
               marriages);
  write_volume(
      *writer,
      {"b", {}, {}, nullptr, {{"p1-0", {{"Person.Father", "hugh"}, {"Person.Mother", "zoe"}}}}},
      burials);
  writer->finish();
  for (const std::string& line : split_lines(sink.content())) EXPECT_LE(line.size(), 255U);
  EXPECT_THAT(read_back("a.ged", sink.content()),
              testing::UnorderedElementsAre(
                  "person|Hugh/Orr|M|Marriages, page xiv (image 1), record p1-0: Orr, Hugh, m. Zoë "
                  "4 May 1698 at Quay|b, page 1, record p1-0: Cy, smith, s. of Hew and Zoë, bur. "
                  "about 1760",
                  StartsWith("person|Zoë|F|Marriages"),
                  StartsWith("person|Ann|U|Birth 1704-06-17 before|Marriages"),
                  testing::AllOf(StartsWith("person|Bo|U|Christening (31 Feb. 1705)|"),
                                 testing::EndsWith(long_text)),
                  StartsWith("person|Cy|U|Burial 1760 about|Occupation smith|b, page 1"),
                  "family|Hugh/Orr|Zoë|Ann, Bo, Cy|Marriage 1698-05-04 Quay"));
}

std::string gedcom_of(std::u32string_view markup) {
  const test::TaggedBook book(markup);
  const form::Form form = book.inferred_form();
  io::StringSink sink;
  const auto writer = gedcom_writer(sink, form);
  write_volume(*writer, {"a", {.year = 1851}}, book.entries());
  writer->finish();
  std::string facts;
  for (const std::string& line :
       split_lines(sink.content().substr(sink.content().find("0 @I1@")))) {
    const std::string tag = line.substr(2, 4);
    if (tag != "SOUR" && tag != "PAGE" && tag != "DATA" && tag != "TEXT") facts += line + ';';
  }
  return facts;
}

TEST(Gedcom, FollowsTheNamesInAnInferredForm) {
  EXPECT_EQ(gedcom_of(U"{[Taufe.Kind.Vorname|Ann] [Taufe.Datum|1701] [Taufe.Mutter.Name|Eva] "
                      U"[Taufe.Pate.Name|Bo]}"),
            "0 @I1@ INDI;1 NAME Ann;1 CHR;2 DATE 1701;1 FAMC @F1@;1 ASSO @I3@;2 RELA Pate;"
            "0 @I2@ INDI;1 NAME Eva;1 SEX F;1 FAMS @F1@;0 @I3@ INDI;1 NAME Bo;"
            "0 @F1@ FAM;1 WIFE @I2@;1 CHIL @I1@;0 TRLR;");
  EXPECT_EQ(gedcom_of(U"{[P.Name|Ann] [P.FatherName|Bo] [P.Spouse|Cy] [P.MarriageYear|1720]}"),
            "0 @I1@ INDI;1 NAME Ann;1 FAMC @F2@;1 FAMS @F1@;"
            "0 @I2@ INDI;1 NAME Bo;1 SEX M;1 FAMS @F2@;0 @I3@ INDI;1 NAME Cy;1 FAMS @F1@;"
            "0 @F1@ FAM;1 HUSB @I1@;1 WIFE @I3@;1 MARR;2 DATE 1720;"
            "0 @F2@ FAM;1 HUSB @I2@;1 CHIL @I1@;0 TRLR;");
  EXPECT_EQ(gedcom_of(U"{[P.Surname|Orr] [P.Trade|cook] [P.Street|Quay] [P.Shares|3]}"),
            "0 @I1@ INDI;1 NAME /Orr/;1 OCCU cook;2 DATE 1851;1 RESI;2 DATE 1851;2 PLAC Quay;"
            "1 FACT 3;2 TYPE Shares;2 DATE 1851;0 TRLR;");
  EXPECT_THAT(test::error_of([] { gedcom_of(U"{[Lot.Price|3]}"); }), HasSubstr("form has none"));
}

}  // namespace
}  // namespace listreader::formats
