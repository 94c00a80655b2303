// The distinct words of a text, and the distinct separators between them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "layout/word_classes.hpp"
#include "text/key.hpp"

namespace listreader::layout {

using text::Key;
using text::key_of;
using text::KeyIndex;
using text::mix;

enum class Shape : std::uint8_t {
  lower,
  capitalized,
  upper,
  initial,
  letter,
  number,
  dash,
  symbol
};

/// A Shape, with long numbers and titles set apart.
using Form = std::uint8_t;
inline constexpr Form kForms = 10;

/// Half a Key, for what only tells of a word and need not tell it from every other.
using Hint = std::uint32_t;

/// It fills one line of the cache, since most words are rare and have to be fetched.
struct alignas(64) Word {
  Key folded = 0;  // in lower case
  Hint prefix = 0;
  Hint stem = 0;  // a longer prefix
  Hint suffix = 0;
  Hint ending = 0;          // a longer suffix
  std::uint32_t order = 0;  // a number's value, or a word's first letters as a number
  Shape shape = Shape::symbol;
  Form form = 0;
  std::uint8_t kind = 0;  // the form, or a class such as month or year
  WordClass word_class = WordClass::none;
  std::uint8_t length = 0;
  bool refers_elsewhere = false;   // as "see" does
  bool marks_firm = false;         // as "Co" does
  bool names_institution = false;  // as "Hotel" does
  bool announces_home = false;     // as "res" does
  bool announces_number = false;   // as "Tel" does

  // What the whole text says of the word. A usual thing is 0 where none is.
  std::uint32_t count = 0;
  std::int32_t periods = 0;      // times that one follows it within a line, less 3 if none does
  std::uint16_t listing = 0;     // an index into Corpus::listings
  std::uint8_t opening = 0;      // from 0 to 4: how regularly it starts a phrase
  std::uint8_t closing = 0;      // likewise, ends one
  std::uint8_t headword = 0;     // from 0 to 2: how often it opens an entry of a sorted list
  std::uint8_t usual_left = 0;   // the pause and the form before it
  std::uint8_t usual_right = 0;  // and after it
  std::uint8_t usual_place = 0;  // which phrase of an entry it is in
  Hint usual_previous = 0;       // the word before it
  Hint usual_next = 0;

  bool is_abbreviation() const {
    return shape == Shape::initial || (shape < Shape::number && periods >= 2 && length <= 12);
  }
  bool is_lower_case() const { return shape == Shape::lower || shape == Shape::letter; }
  bool is_capitalised() const { return shape >= Shape::capitalized && shape <= Shape::initial; }
  bool is_title() const {
    return word_class == WordClass::honorific || word_class == WordClass::generation;
  }
  bool is_cue() const { return word_class >= WordClass::birth; }
  bool is_link() const {
    return word_class == WordClass::conjunction || word_class == WordClass::preposition;
  }
};

static_assert(sizeof(Word) == 64);

/// The strongest mark in a separator, weakest first.
enum class Pause : std::uint8_t { none, hyphen, space, period, bracket, comma, colon };

/// The punctuation and white space between two tokens.
struct Separator {
  Key marks = 0;    // without white space, and without repeats
  Key closing = 0;  // those before a line break, or else all
  Key opening = 0;  // those after a line break
  Pause pause = Pause::none;
  std::uint8_t line_breaks = 0;  // at most 2
  bool is_wide = false;          // it has more than one blank line
  bool is_emphatic = false;      // it has the _ of italics
  bool starts_with_period = false;
  bool opens = false;  // a bracket or quotation
  bool closes = false;
};

bool is_quote(char32_t character);
bool is_opening_bracket(char32_t character);
bool is_closing_bracket(char32_t character);
/// Whether a character is punctuation that stands between words and is not one itself, as * is.
bool is_separating(char32_t character);

class Vocabulary {
 public:
  /// Each returns the index of its entry, which it makes if it is new.
  std::uint32_t add_word(std::u32string_view characters);
  std::uint32_t add_separator(std::u32string_view characters);

  std::vector<Word> words;
  std::vector<Separator> separators;

 private:
  KeyIndex word_index_;
  KeyIndex separator_index_;
};

}  // namespace listreader::layout
