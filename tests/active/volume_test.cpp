// From questions to rows, on invented county directories: towns amid prose, each with a list of
// residents and then lists of trades.
#include <gmock/gmock.h>

#include <set>

#include "entries/assemble.hpp"
#include "form/form_file.hpp"
#include "marked_book.hpp"
#include "methods/refined/active/refined.hpp"
#include "support/register.hpp"

namespace listreader::active {
namespace {

/// An entry's text, its town, and the trade that it is listed under.
using Row = std::array<std::string, 3>;

class County {
 public:
  County(unsigned seed, bool has_lines)
      : clerk_(seed), random_(seed), line_end_(has_lines ? "\n" : " ") {
    for (int town = 0; town < 12; ++town) {
      town_ = clerk_.surname() + clerk_.one_of({"", "bridge", "ton"});
      std::ranges::transform(town_, town_.begin(), [](char each) { return std::toupper(each); });
      text += "{<Heading.Locality|" + town_ + ">.}" + line_end_ + line_end_;
      if (has_lines) text += test::invent_prose(seed + town, 1).substr(0, 500) + "\n\n";
      add_entries(12, "");
      for (const char* trade :
           {"Bakers", "Coopers", "Corn Millers", "Drapers", "Farmers", "Saddlers", "Tailors"}) {
        if (random_() % 3 == 0) continue;
        text += line_end_ + "{<Heading.Occupation|" + trade + ">.}" + line_end_;
        add_entries(2 + random_() % 7, trade);
      }
      text += '\f';
    }
  }

  std::string text;
  std::multiset<Row> rows;

 private:
  void add_entries(std::size_t count, const std::string& trade) {
    std::multiset<std::string> surnames;
    while (surnames.size() < count) surnames.insert(clerk_.surname());
    for (const std::string& surname : surnames) {
      const std::string given = clerk_.given_name();
      const std::string address = std::to_string(1 + random_() % 90) +
                                  clerk_.one_of({" Mill lane", " High street", " Quay"});
      const std::string job = clerk_.one_of({"baker", "clerk", "farmer", "mason", "corn miller"});
      // One comma in ten is lost.
      text += "{<Entry.Name.Surname|" + surname + (random_() % 10 == 0 ? "> " : ">, ");
      text += "<Entry.Name.GivenName|" + given + ">, ";
      if (trade.empty()) text += "<Entry.Occupation|" + job + ">, ";
      text += "<Entry.Address|" + address + ">}" + line_end_;
      rows.insert(
          {fmt::format("{}|{}|{}{}|", surname, given, trade.empty() ? job + "|" : "", address),
           town_, trade});
    }
  }

  Clerk clerk_;
  std::mt19937 random_;
  std::string line_end_;
  std::string town_;
};

Row row_of(const entries::Entry& entry) {
  Row row;
  for (const entries::EntryField& field : entry.fields) row[0] += field.value + "|";
  for (const entries::EntryField& field : entry.inherited)
    row[field.label == "Entry.Occupation" ? 2 : 1] += field.value;
  return row;
}

struct Outcome {
  double right = 0;  // shares of the rows
  double sure = 0;
  double sure_and_wrong = 0;
  double estimate = 0;
};

Outcome label_and_extract(bool has_lines) {
  constexpr int kSeeds = 3;
  const form::Form form = form::load_form("city-directory");
  Outcome outcome;
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    const County county(seed, has_lines);
    const MarkedBook book(county.text);
    const auto extractor = make_refined_extractor(book.document, {.form = form});
    const std::vector<text::Answer> answers = book.teach(*extractor, 60);
    const auto [entries, estimate] =
        entries::assemble_entries(book.document, form, {}, answers, extractor->extract());
    const double share = 1.0 / kSeeds / static_cast<double>(county.rows.size());
    for (const entries::Entry& entry : entries) {
      if (entry.heading) continue;
      const bool is_right = county.rows.contains(row_of(entry));
      outcome.right += is_right ? share : 0;
      outcome.sure += entry.confidence >= 0.9F ? share : 0;
      outcome.sure_and_wrong += entry.confidence >= 0.9F && !is_right ? share : 0;
    }
    outcome.estimate += estimate.value_or(0) / kSeeds;
  }
  return outcome;
}

TEST(Volume, GivesRightRowsAfterSixtyLabelsAndKnowsIt) {
  const Outcome outcome = label_and_extract(true);
  EXPECT_GT(outcome.right, 0.995);
  EXPECT_GT(outcome.sure, 0.7);
  EXPECT_LT(outcome.sure_and_wrong, 0.01);
  EXPECT_GT(outcome.estimate, 0.96);
}

TEST(Volume, NeedsNoLineBreaks) {
  const Outcome outcome = label_and_extract(false);
  EXPECT_GT(outcome.right, 0.88);
  EXPECT_LT(outcome.sure_and_wrong, 0.01);
}

}  // namespace
}  // namespace listreader::active
