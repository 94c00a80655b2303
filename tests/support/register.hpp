#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace listreader::test {

/// An invented register of christenings, with its right answers.
struct Register {
  std::string text;               // twenty entries a page, with form feeds between the pages
  std::vector<std::string> gold;  // a line of JSON for each entry

  /// The first `count` lines of the gold, as an answer file.
  std::string answers(std::size_t count) const;
};

/// Entries such as "Agnes, d. of John Birkhollow, 3 April 1722."
Register invent_register(unsigned seed, int entries);

/// Invented pages with no list in them.
std::string invent_prose(unsigned seed, int pages);

}  // namespace listreader::test
