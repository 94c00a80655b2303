// The paper's eight conflation rules (section 2.1), which turn text into abstract symbols.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "text/position.hpp"

namespace listreader::text {

/// A name in a SymbolTable. It is a character type so that runs of symbols are strings.
using Symbol = char32_t;
using Symbols = std::u32string;

/// Every table starts with these.
inline constexpr Symbol kNoSymbol = 0;
inline constexpr Symbol kSpaceSymbol = 1;    // [Sp]
inline constexpr Symbol kNewlineSymbol = 2;  // \n, where a line break delimits a record

class SymbolTable {
 public:
  SymbolTable();
  Symbol intern(const std::string& name);
  const std::string& name(Symbol symbol) const { return names_[symbol]; }
  std::size_t size() const { return names_.size(); }

 private:
  std::vector<std::string> names_;
  std::unordered_map<std::string, Symbol> symbols_;
};

enum class WordKind : std::uint8_t {
  capitalized,  // also a word of a script without case
  lower_case,
  numeral,
  punctuation,
  space,
  line_break,  // white space with a line feed
  page_break,  // white space with a form feed, or at either end of the text
};

/// What the HMM has a state for: a word, a numeral, a punctuation mark or white space.
struct Word {
  Range range;
  WordKind kind = WordKind::space;
  Symbol shape = kSpaceSymbol;     // such as [UpLo], [Lo], [DgDg] or a comma
  Symbol spelling = kSpaceSymbol;  // such as [born] for a lower-case word; otherwise the shape
  Symbol phrase = kSpaceSymbol;    // of the phrase that starts here; kNoSymbol within one

  bool is_break() const { return kind >= WordKind::line_break; }
  bool is_white() const { return kind >= WordKind::space; }
};

struct ConflatedText {
  std::vector<Word> words;  // cover the text exactly; the first and the last are page breaks
  SymbolTable symbols;
};

/// Rules 1 to 6: split words, horizontal punctuation, numerals, words, spaces, incorrect spaces.
/// Each word is a phrase of its own.
ConflatedText conflate_words(std::u32string_view characters);

/// Rules 7 and 8: runs of capitalized words and of numerals become phrases. None crosses a break.
void conflate_phrases(ConflatedText& text);

}  // namespace listreader::text
