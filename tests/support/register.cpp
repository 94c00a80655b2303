#include "support/register.hpp"

#include <fmt/core.h>

#include <array>
#include <random>

#include "text/unicode.hpp"

namespace listreader::test {
namespace {

constexpr std::array kGivenNames{"Agnes",  "Janet", "Zoë",    "James",  "John",   "Hugh",
                                 "Marion", "Helen", "Robert", "Isobel", "Andrew", "Thomas"};
constexpr std::array kSurnames{"Aldercross", "Birkhollow", "Cairnley", "Dunmarrow", "Elderwick",
                               "Fenhallow",  "Glenavery",  "Hartshaw", "Inchmarle", "Kestrick"};
constexpr std::array kMonths{"January", "February", "March", "April", "June", "July", "October"};
constexpr std::array kProseWords{"the",     "wind", "had", "not", "yet",  "fallen", "when",
                                 "she",     "came", "to",  "a",   "door", "of",     "and",
                                 "waited,", "for",  "it",  "was", "late."};

template <typename Choices>
std::string pick(std::mt19937& random, const Choices& choices) {
  return choices[random() % choices.size()];
}

}  // namespace

std::string Register::answers(std::size_t count) const {
  std::string file;
  for (std::size_t at = 0; at < count; ++at) file += gold.at(at) + '\n';
  return file;
}

Register invent_register(unsigned seed, int entries) {
  std::mt19937 random(seed);
  Register made;
  int page = 0;
  std::size_t offset = 0;
  std::string fields;
  const auto print = [&](const std::string& piece) {
    made.text += piece;
    offset += text::count_code_points(piece);
  };
  const auto print_field = [&](const char* label, const std::string& value, const char* after) {
    fields += fmt::format(R"({}{{"label":"Person.{}","page":{},"start":{},"end":{},"text":"{}"}})",
                          fields.empty() ? "" : ",", label, page, offset,
                          offset + text::count_code_points(value), value);
    print(value + after);
  };
  for (int entry = 0; entry < entries; ++entry) {
    if (entry % 20 == 0) {
      if (page++ > 0) made.text += '\f';
      offset = 0;
    }
    const std::size_t start = offset;
    fields.clear();
    print_field("Name.GivenName", pick(random, kGivenNames),
                random() % 2 == 0 ? ", s. of " : ", d. of ");
    print_field("Father.Name.GivenName", pick(random, kGivenNames), " ");
    print_field("Father.Name.Surname", pick(random, kSurnames), ", ");
    print_field("BirthDate.Day", std::to_string(1 + random() % 28), " ");
    print_field("BirthDate.Month", pick(random, kMonths), " ");
    print_field("BirthDate.Year", std::to_string(1650 + random() % 120), ".");
    made.gold.push_back(fmt::format(R"({{"page":{},"start":{},"end":{},"fields":[{}]}})", page,
                                    start, offset, fields));
    print("\n");
  }
  return made;
}

std::string invent_prose(unsigned seed, int pages) {
  std::mt19937 random(seed);
  std::string prose;
  for (int line = 0; line < 25 * pages; ++line) {
    if (line > 0 && line % 25 == 0) prose += '\f';
    for (int word = 0; word < 14; ++word) {
      prose += pick(random, kProseWords) + (word < 13 ? ' ' : '\n');
    }
  }
  return prose;
}

}  // namespace listreader::test
