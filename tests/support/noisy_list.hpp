#pragma once

#include <random>
#include <string>

namespace listreader::test {

/// An invented register, in pages of 20 records of up to `clauses` clauses, with OCR damage to
/// about one character in `noise` and some prose.
inline std::string noisy_list(unsigned seed, int records, unsigned clauses, unsigned noise) {
  std::mt19937 random(seed);
  const auto one_of = [&](std::initializer_list<const char*> choices) {
    return std::string(choices.begin()[random() % choices.size()]);
  };
  std::string text;
  for (int record = 1; record <= records; ++record) {
    std::string line = one_of({"Ada", "Hale, Tom", "12. JOHN T. REED", "Mary Ann Fox"});
    for (unsigned left = random() % (clauses + 1); left > 0; --left) {
      line += one_of({", b. ", "; d. ", ", m. ", " and ", ", in "});
      line += one_of({"4 May 1790", "1802", "Ely", "Jane Lee", "Sept. 17, 1811"});
    }
    line += one_of({".\n", ".\n", "\n"});
    if (random() % 12 == 0) line += "the rest of this leaf is torn, and can not be read\n";
    for (const char character : line) {
      text +=
          random() % noise == 0 ? one_of({"", ".", " ", "i", "8", "\n"}) : std::string{character};
    }
    if (record % 20 == 0) text += '\f';
  }
  return text;
}

}  // namespace listreader::test
