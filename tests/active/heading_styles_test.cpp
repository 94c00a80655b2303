// From questions to carried values, on invented books that each set their headings in another way.
#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <set>

#include "entries/assemble.hpp"
#include "form/form_file.hpp"
#include "marked_book.hpp"
#include "methods/refined/active/refined.hpp"

namespace listreader::active {
namespace {

using Carried = std::map<std::string, std::string>;

/// How a book sets the headings of its parts, and of the groups in them. Each is given the number
/// of the heading and a name.
struct Printing {
  const char* name;
  std::function<std::string(int, const std::string&)> part;
  std::function<std::string(int, const std::string&)> group;
  bool numbers_entries = false;
};

std::string in_capitals(std::string words) {
  std::ranges::transform(words, words.begin(), [](char each) { return std::toupper(each); });
  return words;
}

std::string print_book(const Printing& printing) {
  Clerk clerk(1);
  std::string text;
  int entries = 0;
  for (int part = 1; part <= 6; ++part) {
    text += printing.part(part, clerk.surname() + "shire");
    for (int group = 1; group <= 7; ++group) {
      text += printing.group(group, clerk.surname() + clerk.one_of({"ton", "bridge", "ham"}));
      std::multiset<std::string> surnames;
      while (std::ssize(surnames) < 3 + (part * group) % 8) surnames.insert(clerk.surname());
      for (const std::string& surname : surnames) {
        text += printing.numbers_entries ? fmt::format("{{<Entry.Number|{}>. ", ++entries) : "{";
        text += "<Entry.Surname|" + surname + ">, <Entry.GivenName|" + clerk.given_name();
        text += ">, <Entry.Trade|" + clerk.one_of({"baker", "clerk", "corn miller"}) + ">.}\n";
      }
    }
  }
  return text;
}

/// Takes the last heading of each kind. A new part starts with a group of its own.
std::map<text::Offset, Carried> carried_by_gold(const MarkedBook& book) {
  std::map<text::Offset, Carried> by_entry;
  Carried carried;
  for (const text::Record& record : book.gold.records) {
    for (const text::Field& field : record.fields) {
      const std::string& label = field.label;
      if (label.starts_with("Heading.")) {
        carried["Entry." + label.substr(8)] = book.document.slice(field.range);
      } else {
        by_entry[record.range.begin] = carried;
      }
    }
  }
  return by_entry;
}

double share_carried_rightly(const MarkedBook& book, std::vector<text::Section> sections = {}) {
  const form::Form form = form::parse_form(
      "Entry: [Number, Surname, GivenName, Trade, Part, Group]\n"
      "Heading: {heading: true, Part: {fills: Entry.Part}, Group: {fills: Entry.Group}}",
      "form");
  const auto extractor =
      make_refined_extractor(book.document, {.form = form, .sections = sections});
  const std::vector<text::Answer> answers = book.teach(*extractor, 90);
  std::map<text::Offset, Carried> wanted = carried_by_gold(book);
  const auto all = static_cast<double>(wanted.size());
  double right = 0;
  for (const entries::Entry& entry :
       entries::assemble_entries(book.document, form, sections, answers, extractor->extract())
           .entries) {
    Carried carried;
    for (const entries::EntryField& field : entry.inherited) carried[field.label] = field.text;
    if (!carried.empty() && carried == wanted[book.document.range(entry.span).begin]) ++right;
  }
  return right / all;
}

std::string plain_part(int /*number*/, const std::string& name) {
  return "\n{<Heading.Part|" + in_capitals(name) + ">.}\n";
}

std::string plain_group(int /*number*/, const std::string& name) {
  return "\n{<Heading.Group|" + name + ">.}\n";
}

TEST(HeadingStyles, AreLearntFromTheAnswers) {
  const std::vector<Printing> printings{
      {"only a word tells the kinds apart",
       [](int, const auto& name) { return "\n{County <Heading.Part|" + name + ">.}\n"; },
       plain_group},
      {"numbered, as the entries are", plain_part,
       [](int number, const auto& name) {
         return fmt::format("\n{{{}) <Heading.Group|{}>.}}\n", number, name);
       },
       true},
      {"a letter is the value", plain_part,
       [](int number, const auto&) {
         return fmt::format("\n{{Company <Heading.Group|{:c}>.}}\n", 'A' + number);
       }},
      {"in the line of the first entry", plain_part,
       [](int, const auto& name) { return "{<Heading.Group|" + name + ">.} -- "; }},
      {"with facts after a comma", plain_part,
       [](int number, const auto& name) {
         return fmt::format("\n{{<Heading.Group|{}>, {}40 souls.}}\n", name, number);
       }},
      {"capitals that go on without", plain_part,
       [](int number, const auto& name) {
         return fmt::format("\n{{<Heading.Group|{}, Upper Saint {}>}}\n", in_capitals(name),
                            number % 2 == 0 ? "Anne" : "Mary");
       }},
      {"two kinds in one line", [](int, const auto&) { return ""; },
       [](int number, const auto& name) {
         return fmt::format("\n{{Ward <Heading.Group|{}> of <Heading.Part|{}>.}}\n", number, name);
       }}};
  for (const Printing& printing : printings)
    EXPECT_GT(share_carried_rightly(MarkedBook(print_book(printing))), 0.95) << printing.name;
}

TEST(HeadingStyles, OutliveASectionThatEndsInTheMidstOfTheirList) {
  const MarkedBook book(print_book({"", plain_part, plain_group}));
  const text::Offset middle = book.gold.records[book.gold.records.size() * 3 / 7].range.begin;
  EXPECT_GT(share_carried_rightly(book, {{{0, middle}}, {{middle, book.document.whole().end}}}),
            0.95);
}

}  // namespace
}  // namespace listreader::active
