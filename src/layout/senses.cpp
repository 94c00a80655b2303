#include "layout/senses.hpp"

#include <algorithm>

#include "language/lists.hpp"

namespace listreader::layout {
namespace {

constexpr Index kLongestReference = 8;  // tokens

void mark(Run tokens, Sense sense, Corpus& corpus) {
  std::fill_n(corpus.senses.begin() + tokens.begin, tokens.size(), sense);
}

/// Capitalised words, with the links between them, of which one is such as "Co." or "Hotel".
void find_firms(Run phrase, Corpus& corpus) {
  for (Run name{0, phrase.begin}; name.end < phrase.end; ++name.end) {
    bool is_firm = false;
    for (name.begin = name.end; name.end < phrase.end; ++name.end) {
      const Word& word = corpus.word(name.end);
      if (!word.is_capitalised() && !word.is_link()) break;
      is_firm |= word.marks_firm || word.names_institution;
    }
    if (is_firm && name.size() > 1) mark(name, Sense::firm, corpus);
  }
}

/// "house, 4 Mill lane" has a cue, and "house painter" and "Telephone Company" have none.
bool is_cue(const Corpus& corpus, Index at) {
  const Word& word = corpus.word(at);
  const Word& next = corpus.word(at + 1);
  if (word.announces_number)
    return next.shape == Shape::number || next.word_class == WordClass::locator;
  return word.announces_home && corpus.phrase(at).tokens.begin == at &&
         corpus.pause(at + 1) >= Pause::space && (next.shape != Shape::lower || next.length < 5);
}

/// The first two words of the references that have several, as "s. auch" has.
KeyIndex reference_pairs() {
  KeyIndex pairs;
  for (const language::WordList::Word& phrase : language::cross_reference_words().words()) {
    const std::u32string_view words = phrase.spelling;
    const std::size_t space = words.find(U' ');
    // "s. a." has other meanings.
    if (space != std::u32string_view::npos && words.size() > 3)
      pairs.insert(mix(key_of(words.substr(0, space)), key_of(words.substr(space + 1))));
  }
  return pairs;
}

/// Whether a comma and particulars follow the phrase, as in "See Henry, tailor". More of a name, or
/// "page 12", is none.
bool has_particulars(const Corpus& corpus, Index at) {
  const Run rest{corpus.phrase(at).tokens.end, corpus.line(at).tokens.end};
  if (rest.begin >= rest.end || corpus.pause(rest.begin) != Pause::comma) return false;
  if (rest.size() <= 2 && corpus.word(rest.end - 1).shape == Shape::number) return false;
  for (Index next = rest.begin; next < rest.end; ++next) {
    const Word& word = corpus.word(next);
    if (word.shape == Shape::number || (word.is_lower_case() && !word.is_link())) return true;
  }
  return false;
}

/// A reference opens a phrase or follows the name that opens a line, and goes on to a name or to
/// a page. So the verb in a title is none, and nor is a surname or the German for a lake.
bool opens_reference(const Corpus& corpus, Index at) {
  static const KeyIndex pairs = reference_pairs();
  const Word& word = corpus.word(at);
  const Word& next = corpus.word(at + 1);
  const bool follows_name = at > 0 && corpus.starts_line(at - 1) && word.is_lower_case();
  if (corpus.phrase(at).tokens.begin != at && !follows_name) return false;
  if (word.shape == Shape::letter) return pairs.find(mix(word.folded, next.folded)) != 0;
  const bool opens_entry = !word.is_lower_case() && corpus.starts_line(at) &&
                           !corpus.phrase(at).bracketed &&
                           (next.is_lower_case() || has_particulars(corpus, at));
  return word.refers_elsewhere && next.shape < Shape::number &&
         corpus.pause(at + 1) >= Pause::space && corpus.pause(at + 1) <= Pause::period &&
         !opens_entry;
}

/// The few tokens whose words may give one a sense.
std::vector<Index> telling_tokens(const Corpus& corpus) {
  std::vector<bool> tells;
  tells.reserve(corpus.vocabulary.words.size());
  for (const Word& word : corpus.vocabulary.words) {
    tells.push_back(word.marks_firm || word.names_institution || word.announces_home ||
                    word.announces_number || word.refers_elsewhere || word.shape == Shape::letter);
  }
  std::vector<Index> tokens;
  for (Index at = 0; at < corpus.tokens.size(); ++at) {
    if (tells[corpus.tokens[at].word]) tokens.push_back(at);
  }
  return tokens;
}

}  // namespace

void find_senses(Corpus& corpus) {
  corpus.senses.resize(corpus.tokens.size());
  const std::vector<Index> telling = telling_tokens(corpus);
  Index searched = 0;
  for (const Index at : telling) {
    if (at < searched) continue;
    find_firms(corpus.phrase(at).tokens, corpus);
    searched = corpus.phrase(at).tokens.end;
  }
  for (const Index at : telling) {
    if (at + 1 == corpus.tokens.size()) break;
    if (is_cue(corpus, at)) corpus.senses[at] = Sense::cue;
    if (!opens_reference(corpus, at)) continue;
    const Index end = corpus.line(at).is_unbroken
                          ? at + 2
                          : std::min({corpus.phrase(at + 1).tokens.end,
                                      corpus.line(at + 1).tokens.end, at + kLongestReference});
    mark({at, end}, Sense::reference, corpus);
  }
}

}  // namespace listreader::layout
