#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "text/key.hpp"

namespace listreader::values {

/// How a book spells its words: which it hyphenates, and which it abbreviates. It is learnt in time
/// linear in the text.
class Spellings {
 public:
  explicit Spellings(std::u32string_view book);

  struct Compound {
    int hyphenated = 0;
    int solid = 0;
  };
  /// How often the book has the two halves as one word, within a line.
  Compound compound(std::u32string_view left, std::u32string_view right) const;

  /// Whether a full stop after the word is a sentence's, and not an abbreviation's.
  bool is_whole_word(std::u32string_view word) const;

  /// Whether it often stands on its own.
  bool is_common_word(std::u32string_view word) const;

  /// Whether the text has lost its line breaks, so that split words look like "mer- chant".
  bool is_reflowed() const { return splits_within_lines_ > splits_at_line_ends_; }

 private:
  struct Stops {
    int bare = 0;         // the weight of the uses with no full stop
    int abbreviated = 0;  // and of those with one that the line goes on after
  };
  struct Uses {
    int count = 0;
    int hyphenated = 0;
    std::array<Stops, 2> stops;  // without and with a capital: "rich" says nothing of "Rich."
    int capital_by_place = 0;    // of the bare weight, that of sentences' starts and headings
    bool begins_longer_word = false;
  };

  void count_word(std::u32string_view word, text::Key key, std::u32string_view after);
  void count_hyphen(std::u32string_view word, std::u32string_view from_hyphen);
  Uses& uses_of(text::Key key);
  const Uses& find(text::Key key) const { return uses_[index_.find(key)]; }

  text::KeyIndex index_;
  std::vector<Uses> uses_{1};  // the first is for words that the book lacks
  int lines_ = 0;
  int stopped_lines_ = 0;
  int splits_within_lines_ = 0;
  int splits_at_line_ends_ = 0;
};

/// OCR reads the double hyphen of Fraktur as an equals sign.
bool is_hyphen_or_equals(char32_t character);

/// The letters at the start, or at the end.
std::u32string_view first_word(std::u32string_view characters);
std::u32string_view last_word(std::u32string_view characters);

/// Whether the text after a hyphen goes on as in "Kleider- und Schuhhandlung".
bool continues_open_compound(std::u32string_view characters);

}  // namespace listreader::values
