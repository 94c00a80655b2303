#include <gmock/gmock.h>

#include <pugixml.hpp>

#include "form/form_file.hpp"
#include "formats/answer_file.hpp"
#include "formats/writers.hpp"
#include "io/charset.hpp"
#include "support/errors.hpp"
#include "support/mutate.hpp"
#include "support/paths.hpp"
#include "support/tagged_book.hpp"

namespace listreader::formats {
namespace {

using test::mutate;

using test::TaggedBook;

using testing::HasSubstr;

TaggedBook awkward_book() {
  TaggedBook book(
      U"𝔄 <list> & \x01more\n{[P.Name|Zoë \"Z\\\"], m. [P.Spouse[2].Name|Tom]}\n"
      U"{[P.Name|Wil-]\n\f2\n[P.Name|liam], [P.Year|i860].}\n");
  book.records[1].fields[2].reading = "1860 \"<&";
  return book;
}

template <typename MakeWriter>
std::string written(const std::vector<entries::Entry>& entries, MakeWriter make_writer) {
  io::StringSink sink;
  const auto writer = make_writer(sink);
  for (const entries::Entry& entry : entries) writer->write(entry);
  writer->finish();
  return sink.content();
}

std::string as_inline(const text::Document& document, const std::vector<entries::Entry>& entries) {
  return written(entries, [&](io::Sink& sink) { return inline_writer(sink, document); });
}

const text::Document& two_pages() {
  static const auto document = text::Document::from_text("Zoë, 3\nBo, 4\nZoë, 3\nCy, 5\fDi, 6\n");
  return document;
}

AnswerFile read_file(std::string_view content) {
  return read_answers(content, "a.txt", two_pages(), {});
}

TEST(AnswerFiles, EveryExportFeedsBack) {
  const TaggedBook book = awkward_book();
  for (const std::string& content :
       {written(book.entries(), [](io::Sink& sink) { return jsonl_writer(sink); }),
        as_inline(book.document, book.entries()), answers_to_jsonl(book.records, book.document)}) {
    EXPECT_EQ(read_answers(content, "a", book.document, {}).records, book.records) << content;
  }
}

TEST(AnswerFiles, ErrorsGiveTheLineAndTheCause) {
  const auto with = [](const std::string& fields) {
    return "\n"
           R"({"page":1,"start":0,"end":6,"fields":[)" +
           fields + "]}";
  };
  const std::pair<std::string, const char*> cases[] = {
      {with(R"({"label":"P.A","start":0,"end":4,"text":"Zoë"})"),
       "a.txt:2: the text of P.A is 'Zoë', but page 1 has 'Zoë,' at offsets 0-4; that text is at "
       "0-3"},
      {with(R"({"label":"P.A","start":0,"end":3},{"label":"P.B","start":2,"end":4})"),
       "a.txt:2: P.A and P.B overlap"},
      {with(R"({"label":"P.A","start":7,"end":9})"), "P.A ('Bo') lies outside its record"},
      {with(R"({"label":"P.A","start":1,"end":1})"), "P.A is empty"},
      {with(R"({"label":"P A","start":0,"end":3})"), "'P A' is not a label"},
      {with(R"({"label":"Name","start":0,"end":3})"), "as in Entry.Name"},
      {with("7"), "a field has no \"label\""},
      {with("") + "\n"
                  R"({"page":1,"start":3,"end":9,"fields":[]})",
       "a.txt:3: the record overlaps that of line 2"},
      {R"({"page":3,"start":0,"end":1,"fields":[]})", "there is no page 3"},
      {R"({"page":2,"start":0,"end":7,"fields":[]})", "offset 7 is outside page 2"},
      {R"({"page":1,"start":5,"end":2,"fields":[]})", "\"end\" is before \"start\""},
      {R"({"page":"1","start":0,"end":2,"fields":[]})", "\"page\" is not a whole number"},
      {R"({"page":1,"start":0,"end":2})", "\"fields\" is not a list"},
      {"{\n\"page\":1}", "a.txt:1: the JSON ends early"},
      {R"({"page":NaN})", "a.txt:1: this line is not JSON at 'NaN}'"},
      {std::string(100000, '['), "nested over 32 deep"},
      {"\n<P><P.A>Bo</P>", "a.txt:2: the tags are not well formed"},
      {"<P.A>Bo</P.A>", "<P.A> is in no record"},
      {"<P><P.A><P.A.B>Bo</P.A.B></P.A></P>", "is inside the field"},
      {"<P>Bo, 4</P>", "a record has fields"},
      {"x\n<P><P.A>Bob</P.A></P>", "a.txt:2: the text 'Bob' is not in the book"},
      {"<P><P.A>Zoë</P.A>, 3</P>", "more than once"},
  };
  for (const auto& [content, message] : cases) {
    EXPECT_THAT(test::error_of([&file = content] { read_file(file); }), HasSubstr(message));
  }
}

TEST(AnswerFiles, LaterLinesReplaceAndWithdraw) {
  const AnswerFile file = read_file(
      R"({"page":1,"start":7,"end":12,"fields":[]}
         {"page":1,"start":0,"end":6,"fields":[]}
         null
         {"page":1.0,"start":7,"end":12,"end_page":null,"fields":[{"label":"P.A[1]","start":7,"end":9}]}
         {"page":1,"start":2,"end":3,"withdraw":true})");
  EXPECT_EQ(file.records, (std::vector<text::Record>{{{7, 12}, {{"P.A", {7, 9}}}}}));
  EXPECT_EQ(file.withdrawn, (std::vector<text::Range>{{2, 3}}));
}

TEST(AnswerFiles, TaggedExcerptsAreFoundInTheBook) {
  EXPECT_EQ(read_file("Bo, 4\n<P><P.A>Zoë</P.A>,\n  3</P>\n").records,
            (std::vector<text::Record>{{{13, 19}, {{"P.A", {13, 16}}}}}));
  EXPECT_EQ(read_file("<P><P.A-2>Di</P.A-2></P>\n<not-a-record>Bo, 4</not-a-record>").records,
            (std::vector<text::Record>{{{26, 28}, {{"P.A[2]", {26, 28}}}}, {{7, 12}}}));
  EXPECT_EQ(read_file("<P>Cy, <P.A>5\fDi</P.A></P>").records.at(0).fields,
            (std::vector<text::Field>{{"P.A", {24, 25}}, {"P.A", {26, 28}}}));
}

TEST(AnswerFiles, MutatedFilesAreRefusedOrValid) {
  const TaggedBook book(
      U"List\n{[P.Name|Ann], m. [P.Spouse[2].Name|Tom]}\n{[P.Name|Wil-]\f[P.Name|liam]}");
  std::mt19937 random(2);
  int accepted = 0;
  for (const std::string& sample :
       {answers_to_jsonl(book.records, book.document), as_inline(book.document, book.entries())}) {
    for (int round = 0; round < 4000; ++round) {
      const std::string content = mutate(sample, random);
      std::optional<AnswerFile> file;
      const std::string error =
          test::error_of([&] { file = read_answers(content, "a", book.document, {}); });
      if (!file) {
        ASSERT_THAT(error, testing::StartsWith("a:")) << content;
        continue;
      }
      ++accepted;
      const std::string again = answers_to_jsonl(file->records, book.document);
      ASSERT_EQ(read_answers(again, "a", book.document, {}).records, file->records) << content;
    }
  }
  EXPECT_GT(accepted, 200);
}

TEST(AnswerFiles, TheReadyFormsTakeTheGoldLabelsOfRealBooks) {
  const std::pair<const char*, const char*> books[] = {
      {"auburn-vital-records", "parish-register"},
      {"stephens-family-ocr", "genealogy"},
      {"paris-didot-1851", "city-directory"},
      {"bern-1879", "city-directory"},
      {"venice-bibliography", "bibliography"},
      {"salon-des-refuses-1863", "exhibition-catalogue"}};
  const auto corpus = test::shared_path("corpus/labelled");
  if (!corpus) GTEST_SKIP() << "no measurement data";
  for (const auto& [book, name] : books) {
    const auto document = text::Document::from_text(io::read_text(*corpus / book / "pages.txt"));
    const form::Form form = form::load_form(name);
    const auto gold =
        read_answers(io::read_text(*corpus / book / "gold.jsonl"), book, document, form).records;
    const auto entries = entries::assemble_entries(document, form, {}, {}, {gold}).entries;
    EXPECT_TRUE(read_answers(as_inline(document, entries), book, document, form).records == gold);
  }
}

TEST(Writers, JsonlHasValuesBoxesAndWhatIsInherited) {
  TaggedBook book(U"{[E.Surname|Ab-\nel] [E.No|3]}\n{— [E.No|4]}");
  text::Page page = book.document.page(1);
  page.boxes = {{11, 12, {1, 2.5, 30, 40}}};
  book.document = text::Document({page});
  book.records[1].confidence = 0.123456F;
  EXPECT_EQ(written({book.entries()[1]}, [](io::Sink& sink) { return jsonl_writer(sink); }),
            R"({"page":1,"start":9,"end":12,"text":"— 4","key":"p1-9","confidence":0.123,)"
            R"("answered":true,"fields":[{"label":"E.No","page":1,"start":11,"end":12,"text":"4",)"
            R"("value":"4","confidence":1,"box":[1,2.5,30,40]}],"inherited":[{"label":"E.Surname",)"
            R"("page":1,"start":0,"end":6,"text":"Ab-\nel","value":"Abel","confidence":1}]})"
            "\n");
}

TEST(Writers, JsonlHasABoxForEachLineAndOneRoundThem) {
  TaggedBook book(U"{[E.Surname|Ab-\nel]}");
  text::Page page = book.document.page(1);
  page.boxes = {{0, 3, {70, 0, 99, 9}}, {4, 6, {0, 10, 20, 19}}};
  book.document = text::Document({page});
  EXPECT_THAT(written(book.entries(), [](io::Sink& sink) { return jsonl_writer(sink); }),
              testing::HasSubstr(R"("box":[0,0,99,19],"line_boxes":[[70,0,99,9],[0,10,20,19]]})"));
}

TEST(Writers, CsvHasARowARecordAndNoFormula) {
  const TaggedBook book(
      U"{[P.Name|=1+1], [P.Date.Month|May] [P.Date.Year|1701]}\n{\" [P.Date.Month|@x;y]}");
  const Contents contents{book.inferred_form(),
                          {"P.Date.Year", "P.Name", "P.Date.Month", "P.Name"}};
  EXPECT_EQ(written(book.entries(), [&](io::Sink& sink) { return csv_writer(sink, contents); }),
            "key,page,type,P.Name,P.Date.Month,P.Date.Year,P.Date (ISO),inherited,parent,section,"
            "confidence,text\n"
            "p1-0,1,P,'=1+1,May,1701,1701-05,,,,1.000,\"'=1+1, May 1701\"\n"
            "p1-15,1,P,'=1+1,\"'@x;y\",,,P.Name,,,1.000,\"\"\" @x;y\"\n");
}

TEST(Writers, InlineTagsAreOneXmlDocument) {
  const TaggedBook book = awkward_book();
  const std::string xml = as_inline(book.document, book.entries());
  pugi::xml_document tree;
  ASSERT_TRUE(tree.load_string(xml.c_str()));
  EXPECT_STREQ(tree.document_element().child("P").child_value("P.Spouse-2.Name"), "Tom");
  EXPECT_EQ(xml.find_first_of("\f\x01"), std::string::npos);
}

}  // namespace
}  // namespace listreader::formats
