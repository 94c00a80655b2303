// A spelling as it is compared: its letters in a row, with notes of where words start and which of
// them are marked as abbreviated. So a stray or a missing space costs nothing.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace listreader::standards {

/// Longer spellings are sentences, and are compared only as wholes.
inline constexpr std::size_t kMaxLetters = 63;

struct Letters {
  std::u32string symbols;    // folded letters and digits, and & for any conjunction
  std::uint64_t starts = 0;  // bit i: a word starts at symbol i, or all have ended there
  std::uint64_t marks = 0;   // bit i: a full stop or an apostrophe stands before symbol i

  std::size_t size() const { return symbols.size(); }
  bool starts_word(std::size_t at) const { return at <= kMaxLetters && (starts >> at) % 2 == 1; }
  bool is_marked(std::size_t at) const { return at <= kMaxLetters && (marks >> at) % 2 == 1; }
  /// Whether the symbol is a word by itself, such as an initial or the N of "N. Bank street".
  bool is_lone(std::size_t at) const { return starts_word(at) && starts_word(at + 1); }
  bool is_initial(std::size_t at) const { return is_lone(at) && is_marked(at + 1); }
};

Letters letters_of(std::string_view spelling);

/// Equal for spellings that differ only in case, accents, spaces and punctuation. Initials stay
/// apart from words, so that "J. A." is not "Ja.".
std::u32string identity_of(const Letters& letters, bool ignores_plurals);

/// Symbols share their statistics by class. Each Latin letter and each digit has its own.
inline constexpr std::size_t kClasses = 48;

constexpr std::size_t class_of(char32_t symbol) {
  if (symbol >= U'a' && symbol <= U'z') return symbol - U'a';
  if (symbol >= U'0' && symbol <= U'9') return 26 + symbol - U'0';
  return 36 + symbol % 12;
}

constexpr bool is_figure(char32_t symbol) { return symbol >= U'0' && symbol <= U'9'; }

/// The length of the longest common subsequence of one text with others, in time linear in those.
class Subsequences {
 public:
  /// Symbols past kMaxLetters are ignored.
  explicit Subsequences(std::u32string_view text);
  std::size_t longest_with(std::u32string_view other) const;

 private:
  std::uint64_t places_of(char32_t symbol) const;

  std::u32string_view text_;
  std::uint64_t places_by_class_[kClasses] = {};
};

}  // namespace listreader::standards
