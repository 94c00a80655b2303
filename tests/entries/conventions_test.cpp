#include <gmock/gmock.h>

#include <functional>

#include "form/form_file.hpp"
#include "support/tagged_book.hpp"

namespace listreader::entries {
namespace {

using test::TaggedBook;

using testing::ElementsAre;

/// For each entry, the values that it inherits.
std::vector<std::string> inherited(const std::vector<Entry>& entries) {
  std::vector<std::string> all;
  for (const Entry& entry : entries) {
    std::string& values = all.emplace_back(entry.heading ? "(heading)" : "");
    for (const EntryField& field : entry.inherited) {
      values += (values.empty() ? "" : "+") + field.value;
    }
  }
  return all;
}

std::vector<text::Section> a_section_a_page(const text::Document& document) {
  std::vector<text::Section> sections;
  for (int page = 1; page <= document.page_count(); ++page) {
    sections.push_back({document.page_range(page), "Part " + std::to_string(page)});
  }
  return sections;
}

TEST(Dittos, EachMarkRepeatsTheValueAboveAlsoOverAPage) {
  for (const std::u32string mark : {U"—", U"-", U"———", U"\"", U",,", U"do.", U"Ditto", U"„"}) {
    std::u32string markup = U"{[E.Surname|Abel], [E.Given|Ann]}\n\f{";
    markup.append(mark).append(U" [E.Given|Bo]}\n").append(mark).append(U" {[E.Given|Cy]}");
    const auto entries = TaggedBook(markup).entries();
    ASSERT_THAT(inherited(entries), ElementsAre("", "Abel", "Abel"));
    EXPECT_EQ(entries[2].inherited[0], entries[0].fields[0]);
    EXPECT_EQ(entries[2].fields.size(), 1U);
  }
}

TEST(Dittos, AMarkStandsForTheFieldWhosePlaceItTakes) {
  const TaggedBook book(
      U"{[E.Name|Abel], [E.Trade|baker], [E.Street|Mill Lane] [E.No|3]}\n"
      U"{[E.Name|Bell], do. [E.Street|Quay] [E.No|4]}\n"
      U"{[E.Name|Cole], [E.Trade|smith], \" [E.No|5]}\n"
      U"{[E.Name|Dean], \" \" [E.No|6]}\n"
      U"{[E.Name|Eyre], [E.Trade|cook], [E.Street|do]. [E.No|7]}\n"
      U"{[E.Name|Ford], [E.Trade|cook], [E.No|8]}");
  const auto entries = book.entries();
  EXPECT_THAT(inherited(entries), ElementsAre("", "baker", "Quay", "smith+Quay", "Quay", ""));
  EXPECT_EQ(entries[4].fields[2].text, "do");
  EXPECT_EQ(entries[4].fields[2].value, "Quay");
}

TEST(Dittos, ARuleStandsForAllOfAWorksAuthors) {
  std::u32string markup;
  for (int author = 0; author < 8; ++author) {
    markup +=
        U"{[W.Author.Surname|Abel], [W.Author.Initials|J.] and [W.Author[2].Surname|Bell]. "
        U"[W.Title|Mills]. [W.Year|1850]}\n"
        U"{____ [W.Title|Roads]}\n";
  }
  const auto values = inherited(TaggedBook(markup).entries());
  EXPECT_EQ(values[14], "");
  EXPECT_THAT(values[15], testing::StartsWith("Abel+J"));
  EXPECT_THAT(values[15], testing::EndsWith("+Bell"));
}

TEST(Dittos, AWordForTheSameNeedsNoLabelAndNeverRepeatsTheTitle) {
  const TaggedBook book(
      U"{[W.Author|Abel]. [W.Work|Mills]. [W.Journal|The Miller], [W.Page|3]}\n"
      U"{The same. [W.Work|Roads]. _Ibid._, [W.Page|9]}\n"
      U"{[W.Author|Bell]. [W.Work|Fords]. [W.Journal|Ibid.], [W.Page|12]}");
  EXPECT_THAT(inherited(book.entries()), ElementsAre("", "Abel+The Miller", "The Miller"));
}

TEST(Dittos, ADashBeforeAGivenNameIsNeverATitle) {
  std::u32string markup;
  for (int family = 0; family < 12; ++family) {
    markup += family % 3 == 0 ? U"{" : U"{[E.Title|Dr.] ";
    markup += U"[E.Surname|Abel], [E.GivenName|Tom]}\n{— [E.GivenName|Ann]}\n";
  }
  EXPECT_THAT(inherited(TaggedBook(markup).entries()), testing::Each(testing::AnyOf("", "Abel")));
}

TEST(Dittos, AMarkForADateRepeatsAllOfIt) {
  const TaggedBook book(
      U"{[P.Name|Ann], [P.Date.Day|3] [P.Date.Month|May] [P.Date.Year|1701]}\n"
      U"{[P.Name|Bo], [P.Date.Day|9] do.}\n{[P.Name|Cy], do.}");
  EXPECT_THAT(inherited(book.entries()), ElementsAre("", "May+1701", "9+May+1701"));
}

TEST(Dittos, BlanksSeparatorsBulletsAndQuotesAreNone) {
  for (const char32_t* markup : {
           U"{[P.GivenName|Ann], d. [P.Father|Tom]}\n{----, s. [P.Father|Ned]}",
           U"{[P.Name|Ann] of [P.Place|Ely]}\n{[P.Name|Bo] of ----}",
           U"{[P.Name|Ann] [P.Title|Jr] — [P.Trade|cook]}\n{[P.Name|Bo] — [P.Trade|smith]}",
           U"{— [P.Surname|Abel], [P.Age|3]}\n{— [P.Surname|Bell], [P.Age|4]}",
           U"{[R.Author|Abel], [R.Title|Salt]}\n{\"[R.Title|Tin]\"}",
           U"{[P.Surname|Abel], [P.Age|3]}\n{[P.Surname|Do], [P.Age|4]}",
       }) {
    EXPECT_THAT(inherited(TaggedBook(markup).entries()), ElementsAre("", ""));
  }
}

TEST(Dittos, ADashStandsForTheFirstHalfOfADoubleName) {
  const TaggedBook book(
      U"{[E.Surname|Ott-Blum], [E.Given|A.]}\n{— [E.Given|B.]}\n{— -[E.Surname|Roth], "
      U"[E.Given|C.]}\n"
      U"{— [E.Given|D.]}\n{[E.Given|E.]}\n{[E.Surname|Pfau & Co.], [E.Given|F.]}\n{— "
      U"[E.Given|G.]}");
  const auto entries = book.entries();
  EXPECT_THAT(inherited(entries), ElementsAre("", "Ott", "Ott-Roth", "Ott", "Ott", "", "Pfau"));
  EXPECT_EQ(entries[1].inherited[0].end, 3);
  EXPECT_EQ(entries[2].fields[0].value, "Ott-Roth");
}

/// "Karl" has lost his dash, and "Dohm" is Bohm with the capital misread.
TEST(Dittos, AMistakenNameIsNotCarriedDownAnAlphabeticalList) {
  std::u32string markup;
  for (const char32_t* name :
       {U"Aal",  U"Abt",  U"Ahl",  U"Alt",  U"Amm",  U"Ast",  U"Bach", U"Beck",
        U"Karl", U"Berg", U"Bick", U"Blum", U"Bock", U"Dohm", U"Boll", U"Bron",
        U"Buch", U"Cox",  U"Dill", U"Dorn", U"Eck",  U"Egli", U"Fink"}) {
    markup.append(U"{[E.Surname|").append(name).append(U"], [E.No|1]}\n{— [E.GivenName|Karl]}\n");
  }
  TaggedBook book(markup);
  for (text::Record& record : book.records) record.fields[0].confidence = 0.9F;
  book.records[26].fields[0].confidence = 0.5;
  const auto found =
      assemble_entries(book.document, book.inferred_form(), {}, {}, {book.records}).entries;
  EXPECT_EQ(inherited(found)[16], "") << "what is printed is never replaced";
  EXPECT_EQ(inherited(found)[17], "Beck");
  EXPECT_LT(found[16].confidence, 0.5);
  EXPECT_EQ(inherited(found)[27], "Dohm");
  book.records[16].fields[0].confidence = 1;
  EXPECT_EQ(inherited(book.entries())[17], "Karl") << "the user's word stands";
}

/// An alphabetical list in which a dash repeats the surname, with these lines after "Moor, Paul".
std::vector<Entry> with_lines_after_moor(const std::u32string& lines) {
  std::u32string markup;
  for (const char32_t* name : {U"Aal",  U"Bach", U"Cox",   U"Dill",   U"Eck",  U"Fink",  U"Gut",
                               U"Hess", U"Kern", U"Lutz",  U"Moor",   U"Moss", U"Nagel", U"Ott",
                               U"Pfau", U"Roth", U"Suter", U"Tobler", U"Vogt", U"Zorn"}) {
    markup.append(U"{[E.Surname|")
        .append(name)
        .append(U"], [E.GivenName|Adam]}\n{— [E.GivenName|Paul]}\n");
    markup += name == std::u32string_view(U"Moor") ? lines
                                                   : U"{— [E.Surname|Weiss], [E.GivenName|Eva]}\n";
  }
  TaggedBook book(markup);
  for (text::Record& record : book.records) record.fields[0].confidence = 0.95F;
  auto entries =
      assemble_entries(book.document, book.inferred_form(), {}, {}, {book.records}).entries;
  return {entries.begin() + 31, entries.begin() + 34};
}

TEST(Dittos, ADashBeforeTheNextNameOfTheAlphabetIsASpeck) {
  const auto entries =
      with_lines_after_moor(U"{— [E.Surname|Moser], [E.GivenName|Anna]}\n{— [E.GivenName|Carl]}\n");
  EXPECT_THAT(inherited(entries), ElementsAre("Moor", "", "Moser"));
  EXPECT_EQ(entries[1].fields[0].value, "Moser");
}

TEST(Dittos, ASurnameMayBeLostWhereTheListStartsAgainAfterSecondNames) {
  const auto entries =
      with_lines_after_moor(U"{— [E.Surname|Weiss], [E.GivenName|Anna]}\n{— [E.GivenName|Rudi]}\n");
  EXPECT_GT(entries[1].confidence, 0.8);
  EXPECT_LT(entries[2].confidence, 0.6);
}

TEST(Headings, OneWhoseValueIsLostEndsTheOneBeforeItAndGivesNothing) {
  const std::u32string entry = U"{[Entry.Address.Number|4] [Entry.Name.Surname|Abel]}\n";
  TaggedBook book(U"{[Heading.Street|Mill Lane]}\n" + entry + U"{[Heading.Street|Court]}\n" +
                  entry);
  book.records[2].fields[0].confidence = 0;
  const auto entries =
      assemble_entries(book.document, form::load_form("city-directory"), {}, {}, {book.records})
          .entries;
  EXPECT_THAT(inherited(entries), ElementsAre("(heading)", "Mill Lane", "(heading)", ""));
  EXPECT_LT(entries[3].confidence, 0.1);
}

TEST(Headings, AListThatLacksWhatOthersPrintIsNotSureWhileItHasNone) {
  std::u32string markup;
  for (int at = 0; at < 40; ++at) {
    markup += at == 20 ? U"\f" : U"";
    markup += at < 20 ? U"{[Entry.Name.Surname|Abel], [Entry.Address|4 Quay]}\n"
                      : U"{[Entry.Name.Surname|Abel], [Entry.Name.GivenName|Ann]}\n";
  }
  const TaggedBook book(markup);
  const auto sections = a_section_a_page(book.document);
  const auto entries =
      assemble_entries(book.document, form::load_form("city-directory"), sections, {},
                       {.records = book.records,
                        .coverage = {methods::Coverage::series, methods::Coverage::series}})
          .entries;
  EXPECT_GT(entries[10].confidence, 0.95);
  EXPECT_LT(entries[30].confidence, 0.9);
}

TEST(Dittos, RepeatWhatTheirOwnEntryHasJustPrinted) {
  const TaggedBook book(
      U"{[E.Name|Abel], [E.At|8 Quay street], h [E.At2|7 Mill lane]}\n"
      U"{[E.Name|Bell], [E.At|9 Mill street], h [E.At2|65 do.]}\n"
      U"{[E.Name|Cole], [E.At|3 Fore street], res [E.At2|same]}\n"
      U"{[E.Name|Dean], [E.Firm|Ship Inn], bds [E.At|same]}");
  TaggedBook numbered = book;
  for (text::Record& record : numbered.records) {
    if (record.fields.back().label == "E.At2") record.fields.back().label = "E.At[2]";
  }
  EXPECT_THAT(inherited(numbered.entries()),
              ElementsAre("", "65 Mill street", "3 Fore street", "Ship Inn"));
}

TEST(Dittos, ANameThatIsSpeltLikeOneIsAName) {
  const TaggedBook book(
      U"{[E.Surname|Dash] [E.Given|Sue]}\n{[E.Surname|Das] [E.Given|Ram]}\n{[E.Surname|Dito] "
      U"[E.Given|Al]}");
  EXPECT_THAT(inherited(book.entries()), ElementsAre("", "", ""));
}

TEST(Headings, ATradeJoinsOneThatTheEntryPrints) {
  const TaggedBook book(
      U"{[Heading.Occupation|Smiths]}\n{[Entry.Name.Surname|Abel], and "
      U"[Entry.Occupation|farrier]}");
  const auto entries = book.entries(form::load_form("city-directory"));
  EXPECT_THAT(inherited(entries), ElementsAre("(heading)", "Smiths"));
  EXPECT_EQ(entries[1].inherited.at(0).label, "Entry.Occupation[2]");
}

TEST(Dittos, MayStandForPartOfAValueAndAreNeverOneThemselves) {
  const TaggedBook book(
      U"{[E.Name|Abel], [E.Street|do.]}\n{[E.Name|Bell], [E.Street|Mill street]}\n"
      U"{[E.Name|Cole], [E.Street|Quay do.]}\n{[E.Name|Dean], [E.Street|do.]}\n"
      U"{[E.Name|Eyre], [E.Street|do. terrace]}");
  const auto entries = book.entries();
  EXPECT_THAT(inherited(entries),
              ElementsAre("", "", "Quay street", "Quay street", "Quay terrace"));
  EXPECT_EQ(entries[0].fields[1].value, "");
}

TEST(TurnOvers, FinishTheUnfinishedEntryBesideThem) {
  // The markup has no room for a bracket.
  TaggedBook book(
      U"{[E.Name|Abel], [E.At|Mill street].}   (terrace.\n{[E.Name|Bell], [E.At|Upper Quay]}\n");
  std::string text = book.document.slice(book.document.whole());
  std::ranges::replace(text, '(', '[');
  book.document = text::Document::from_text(text);
  const auto found =
      assemble_entries(book.document, book.inferred_form(), {}, {}, {book.records}).entries;
  EXPECT_THAT(inherited(found), ElementsAre("", "Upper Quay terrace"));
  EXPECT_THAT(inherited(book.entries()), ElementsAre("", "")) << "answers stay as they are";
}

TEST(Headings, ANewTownEndsTheTradeUnlessTheFormHasItOtherwise) {
  const std::u32string ann = U"{[Entry.Name.Surname|Abel], [Entry.Address|High street]}\n";
  const TaggedBook book(U"{[Heading.Locality|WEM]}\n{[Heading.Occupation|Smiths]}\n" + ann +
                        U"{[Heading.Locality|ELY]}\n" + ann);
  form::Form form = form::load_form("city-directory");
  EXPECT_THAT(inherited(book.entries(form)),
              ElementsAre("(heading)", "(heading)", "WEM+Smiths", "(heading)", "ELY"));
  form.find("Heading.Occupation")->level = 1;
  form.find("Heading.Locality")->level = 2;
  EXPECT_EQ(inherited(book.entries(form)).back(), "ELY+Smiths");
}

TEST(Headings, PassTheirDoubtToTheRowsAndTheEstimate) {
  TaggedBook book(U"{[Heading.Surname|ABEL]}\n{[Person.Name.GivenName|Ann], [Person.Age|3]}");
  book.records[0].fields[0].confidence = 0.7F;
  const auto [entries, estimate] = assemble_entries(book.document, book.inferred_form(), {}, {},
                                                    {.records = book.records, .missed_fields = 0});
  EXPECT_NEAR(entries[1].inherited.at(0).confidence, 0.7, 0.01);
  EXPECT_NEAR(entries[1].confidence, 0.7, 0.01);
  EXPECT_NEAR(estimate.value_or(0), 0.9, 0.01);
}

TEST(Dittos, ADeclaredFormSaysWhatCarries) {
  const TaggedBook book(U"{[E.A|Abel], [E.B|x]}\n{[E.B|y]}\n{\" [E.B|z]}");
  const auto with = [&](const std::string& carry) {
    return inherited(
        book.entries(form::parse_form("E: {A: {carry: " + carry + "}, B: text}", "f")));
  };
  EXPECT_THAT(with("never"), ElementsAre("", "", ""));
  EXPECT_THAT(with("ditto"), ElementsAre("", "", "Abel"));
  EXPECT_THAT(with("always"), ElementsAre("", "Abel", "Abel"));
}

TEST(Dittos, ALineThatNamesNoOneGetsNoSurname) {
  const TaggedBook book(
      U"{[Entry.Address.Number|1] [Entry.Name.Surname|Abel]}\n"
      U"{[Entry.Address.Number|2] [Entry.Description|Building plot]}\n"
      U"{[Entry.Address.Number|3] [Entry.Name.GivenName|Ann]}");
  EXPECT_THAT(inherited(book.entries(form::load_form("city-directory"))),
              ElementsAre("", "", "Abel"));
}

TEST(Headings, ApplyUntilTheNextAndNotBeyondTheirSection) {
  for (const std::u32string label : {U"Heading.Surname", U"Person.Name.Surname"}) {
    const std::u32string ann = U"{[Person.Name.GivenName|Ann], [Person.Age|3]}\n";
    std::u32string markup = U"{[" + label;
    markup.append(U"|ABEL].}\n").append(ann).append(ann).append(U"{[").append(label);
    const TaggedBook book(markup.append(U"|BELL].}\n").append(ann).append(U"\f").append(ann));
    for (const form::Form& form : {book.inferred_form(), form::load_form("parish-register")}) {
      const auto entries = book.entries(form, a_section_a_page(book.document));
      ASSERT_THAT(inherited(entries),
                  ElementsAre("(heading)", "ABEL", "ABEL", "(heading)", "BELL", ""));
      EXPECT_EQ(entries[1].inherited[0].label, "Person.Name.Surname");
      EXPECT_NE(form.find("Person.Name.Surname"), nullptr);
    }
  }
}

TEST(Headings, AYearJoinsOnlyTheDatesThatARecordHas) {
  const TaggedBook book(
      U"{[Heading.Year|1701]}\n{[Heading.Surname|ABEL]}\n"
      U"{[Person.Name.GivenName|Ann], [Person.BurialDate.Month|May]}\n"
      U"{[Person.Name.GivenName|Bo] [Person.Name.Surname|Cole]}\n{[Person.Name.GivenName|Cy]}");
  const auto entries = book.entries(form::load_form("parish-register"));
  EXPECT_THAT(inherited(entries), ElementsAre("(heading)", "(heading)", "1701+ABEL", "", "ABEL"));
  EXPECT_EQ(entries[2].inherited.at(0).label, "Person.BurialDate.Year");
}

TEST(Headings, GoOnIntoASectionOfTheSameListUnlessTheUserPartsThem) {
  const TaggedBook book(
      U"{[Heading.Town|ELY]}\n{[Heading.Trade|Bakers]}\n{[E.Name|Abel], [E.Age|30]}\n\f"
      U"It is a small place.\n\f"
      U"{[Heading.Trade|Cooks]}\n{[E.Name|Bell], [E.Age|31]}\n"
      U"{[Heading.Trade|Dyers]}\n{[E.Name|Cole], [E.Age|32]}");
  const form::Form form = form::parse_form(
      "E: [Name, Age, Town, Trade]\n"
      "Heading: {heading: true, Town: {fills: E.Town}, Trade: {fills: E.Trade}}",
      "form");
  const auto carried_to_last = [&](const std::function<void(std::span<text::Section>)>& change) {
    std::vector<text::Section> sections = a_section_a_page(book.document);
    change(sections);
    return inherited(book.entries(form, sections)).back();
  };
  EXPECT_THAT(carried_to_last([](auto) {}), testing::AnyOf("ELY+Dyers", "Dyers+ELY"));
  EXPECT_EQ(carried_to_last([](auto sections) { sections[1].excluded = true; }), "Dyers");
  EXPECT_EQ(carried_to_last([](auto sections) { sections[2].corrected = true; }), "Dyers");
  EXPECT_EQ(carried_to_last([](auto sections) { sections[2].title = "BURIALS"; }), "Dyers");
}

TEST(Headings, AListOfBareNamesHasNone) {
  const TaggedBook book(U"{[P.Name|Ann]}\n{[P.Name|Bo]}\n{[P.Name|Cy]}\n{[P.Age|3], [P.Town|Ely]}");
  EXPECT_THAT(inherited(book.entries()), ElementsAre("", "", "", ""));
}

TEST(Headings, AShortEntryIsNone) {
  for (const char32_t* markup :
       {U"{[E.Town|Ely], [E.Job|gas]}\n{[E.Town|Ware]}\n{[E.Surname|Eck], [E.Job|smith]}",
        U"{[E.Surname|Cox], [E.Job|smith]}\n{[E.Firm|Gas Co]}\n{[E.Surname|Eck], [E.Job|smith]}"}) {
    EXPECT_THAT(inherited(TaggedBook(markup).entries()), ElementsAre("", "", ""));
  }
}

TEST(SubLists, ChildrenBelongToTheFamilyAbove) {
  const std::u32string child = U"{[Person.Number|2]. [Person.Name.GivenName|Bo]}\n";
  const std::u32string head = U"{[Person.Name|Ann], daughter of [Person.Father.Name|Tom]:}\n";
  const TaggedBook book(child + head + child + child + head + child + std::u32string(200, U'x') +
                        U"\n" + child + head + U"\f" + child);
  const auto entries = book.entries(form::load_form("genealogy"), a_section_a_page(book.document));
  std::vector<std::string> parents;
  parents.reserve(entries.size());
  for (const Entry& entry : entries) parents.push_back(entry.parent_key);
  EXPECT_THAT(parents, ElementsAre("", "", "p1-6", "p1-6", "", entries[4].key, "", "", ""));
}

TEST(SubLists, AnInferredChildBelongsToTheOtherRecordType) {
  const auto entries = TaggedBook(U"{[Couple.Husband|Tom]}\n\f{[Child.Name|Ann]}").entries();
  EXPECT_EQ(entries.at(1).parent_key, "p1-0");
}

TEST(Sections, ThoseThatNoAnswerCoversAreFlaggedAndExcludedOnesAreDropped) {
  const TaggedBook book(U"{[P.A|a]}\n{[P.A|b]}\f{[P.A|c]}\f{[P.A|d]}");
  auto sections = a_section_a_page(book.document);
  sections[2].excluded = true;
  const std::vector<text::Answer> answers = {{book.records[0]}};
  const auto entries =
      assemble_entries(book.document, book.inferred_form(), sections, answers, {book.records})
          .entries;
  ASSERT_EQ(entries.size(), 3U);
  EXPECT_TRUE(entries[0].answered);
  EXPECT_FALSE(entries[1].answered || entries[1].unchecked_section);
  EXPECT_TRUE(entries[2].unchecked_section);
  EXPECT_LT(entries[2].confidence, 0.5);
  EXPECT_EQ(entries[2].section, "Part 2");
}

}  // namespace
}  // namespace listreader::entries
