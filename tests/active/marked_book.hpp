// Invented books whose right answers are marked in their text.
#pragma once

#include <fmt/core.h>

#include <random>
#include <string>

#include "evaluation/learning_curve.hpp"
#include "evaluation/scoring.hpp"
#include "methods/refined/active/refined.hpp"

namespace listreader::active {

/// From ASCII text such as "{<Person.Name|Ada>, d. of <Person.Father|Tom>.}".
struct MarkedBook {
  explicit MarkedBook(std::string_view marked) {
    std::string plain;
    for (std::size_t at = 0; at < marked.size(); ++at) {
      const auto here = static_cast<text::Offset>(plain.size());
      if (marked[at] == '{') {
        gold.records.push_back({{here, here}});
      } else if (marked[at] == '}') {
        gold.records.back().range.end = here;
      } else if (marked[at] == '<') {
        const std::size_t bar = marked.find('|', at);
        gold.records.back().fields.push_back(
            {std::string(marked.substr(at + 1, bar - at - 1)), {here, here}});
        at = bar;
      } else if (marked[at] == '>') {
        gold.records.back().fields.back().range.end = here;
      } else {
        plain += marked[at];
      }
    }
    document = text::Document::from_text(plain);
  }

  /// `count` records, from the one with index `first`.
  std::vector<text::Answer> answers(std::size_t count, std::size_t first = 0) const {
    std::vector<text::Answer> chosen;
    for (std::size_t at = first; at < first + count; ++at) chosen.push_back({gold.records.at(at)});
    return chosen;
  }

  /// Answers the extractor's questions until they have cost `labels`.
  std::vector<text::Answer> teach(methods::Extractor& extractor, int labels) const {
    std::vector<text::Answer> taught;
    while (evaluation::cost_of(taught) < labels) {
      const auto given = evaluation::simulate_answer(
          gold, extractor.next_question({}).value_or(methods::Question{}).range);
      taught.insert(taught.end(), given.begin(), given.end());
      extractor.learn(taught);
    }
    return taught;
  }

  text::Document document;
  evaluation::Gold gold;
};

/// Writes marked entries of a parish register.
class Clerk {
 public:
  explicit Clerk(unsigned seed) : random_(seed) {}

  std::string one_of(std::initializer_list<const char*> choices) {
    return choices.begin()[random_() % choices.size()];
  }
  std::string given_name() {
    return one_of({"Ada", "Agnes", "Janet", "Isobel", "Tom", "Hugh", "Walter", "Ninian", "Grizel"});
  }
  std::string surname() {
    const std::string first = one_of({"Birk", "Ash", "Thorn", "Weather", "Cold", "Mar", "Stan"});
    return first + one_of({"hollow", "by", "wick", "ley", "ford", "holm"});
  }
  std::string date(std::string_view group) {
    const auto day = 1 + random_() % 28;
    const std::string month = one_of({"March", "April", "May", "June", "July", "August"});
    return fmt::format("<{0}.Day|{1}> <{0}.Month|{2}> <{0}.Year|{3}>", group, day, month,
                       1700 + random_() % 90);
  }

  /// `event` is BirthDate, say.
  std::string entry(std::string_view event) {
    std::string line = "{<Person.Name|" + given_name() + ">, ";
    line += one_of({"d.", "s."});
    line += " of <Person.Father.GivenName|" + given_name();
    line += "> <Person.Father.Surname|" + surname() + ">, ";
    return line + date(fmt::format("Person.{}", event)) + ".}\n";
  }

  std::string entries(int count, std::string_view event = "BirthDate") {
    std::string lines;
    for (int at = 0; at < count; ++at) lines += entry(event);
    return lines;
  }

  std::string marriage(int spouses) {
    std::string line = "{<Person.Name|" + given_name() + ">";
    for (int spouse = 1; spouse <= spouses; ++spouse) {
      const std::string group =
          spouse == 1 ? "Person.Spouse" : fmt::format("Person.Spouse[{}]", spouse);
      line += fmt::format("; m. <{}.GivenName|{}>", group, given_name());
      line += fmt::format(" <{}.Surname|{}>", group, surname());
    }
    return line + ".}\n";
  }

 private:
  std::mt19937 random_;
};

}  // namespace listreader::active
