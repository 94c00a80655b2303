// The values of one aspect in a series: how common each is, and how far two of them agree.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "text/key.hpp"

namespace listreader::linking {

enum class Level : std::uint8_t {
  same,
  alike,   // as an abbreviation or a misreading is
  partly,  // one has more to it
  weakly,  // they have something in common, and something against
  different,
};
inline constexpr std::size_t kLevels = 5;

struct Agreement {
  Level level = Level::different;
  float chance = 1;  // of agreeing so well with someone else's value
};

class Phrases {
 public:
  /// Numbers the phrases from 1. One without words is 0.
  std::uint32_t add(std::span<const std::string> folded_words);
  void count(std::uint32_t phrase);

  std::size_t size() const { return phrases_.size(); }
  float share(std::uint32_t phrase) const { return phrases_[phrase].uses / uses_; }
  float uses() const { return uses_; }
  /// Without the spaces between its words.
  const std::u32string& letters(std::uint32_t phrase) const {
    return words_[phrases_[phrase].whole].letters;
  }
  /// Its number among the words, and its letters.
  std::uint32_t first_word(std::uint32_t phrase) const { return words_of(phrase).front(); }
  /// Whether it starts with a word that is too long and too common to be a misreading.
  bool is_plain(std::uint32_t phrase) const {
    const Word& first = words_[first_word(phrase)];
    return first.letters.size() > 2 && first.uses >= 8;
  }
  std::size_t word_count() const { return words_.size(); }
  std::size_t word_size(std::uint32_t word) const { return words_[word].letters.size(); }

  // In these, `other` is the newcomer's.

  /// Surnames are only ever misread.
  Agreement compare_surnames(std::uint32_t one, std::uint32_t other) const;
  /// Word for word, where an initial or "Archd." agrees with a full name.
  Agreement compare_given_names(std::uint32_t one, std::uint32_t other) const;
  /// In any order, where a rare word counts for more than a common one.
  Agreement compare_words(std::uint32_t one, std::uint32_t other) const;

 private:
  struct Word {
    std::u32string letters;
    std::uint64_t classes = 0;  // a bit for each class of symbol in it
    float uses = 0;
  };
  struct Phrase {
    std::uint32_t first = 0;  // in members_
    std::uint32_t size = 0;
    std::uint32_t whole = 0;  // the word of all its letters
    float uses = 0;
  };

  std::uint32_t add_word(const std::u32string& letters);
  std::span<const std::uint32_t> words_of(std::uint32_t phrase) const {
    return std::span(members_).subspan(phrases_[phrase].first, phrases_[phrase].size);
  }
  /// The chance of two words' agreeing as they do, or 0 if they do not.
  float word_chance(std::uint32_t one, std::uint32_t other) const;
  /// Likewise for compounds with the same start or end: Weinhändler and Weinschenk.
  float stem_chance(std::uint32_t one, std::uint32_t other) const;
  float name_chance(std::uint32_t one, std::uint32_t other) const;

  text::KeyIndex word_index_;
  text::KeyIndex phrase_index_;
  std::vector<Word> words_{1};
  std::vector<Phrase> phrases_{1};
  std::vector<std::uint32_t> members_;
  std::vector<float> initials_ = std::vector<float>(64);  // uses, by class
  std::array<float, 4> sizes_{1, 1, 1, 1};                // uses of phrases, by number of words
  float uses_ = 20;  // so that in a tiny series a value is still more likely another's than not
};

/// The initial by which names are sorted and sought. Old type has one letter for I and J.
inline char32_t initial_of(std::u32string_view letters) {
  return letters.empty() ? 0 : letters.front() == U'j' ? U'i' : letters.front();
}

}  // namespace listreader::linking
