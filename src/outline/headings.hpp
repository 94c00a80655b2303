// The outline of a book is a tree: its sections, and in them headings such as towns, streets and
// trades, each of which governs the entries below it. sections.hpp finds the former, this file the
// latter, and scope.hpp what each governs.
//
// A user labels two or three headings where a book has hundreds, and one that is missed spoils many
// rows. So every stretch that could be one is weighed, by how it is set, what it says, and what the
// list does after it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "form/schema.hpp"
#include "outline/candidates.hpp"
#include "text/record.hpp"

namespace listreader::outline {

/// An answer, of the book or of its series.
struct Example {
  Candidate tokens;
  const form::Slot* slot = nullptr;    // the field of a heading; null for any other answer
  std::optional<std::size_t> section;  // the book's section that it is in, or that is like its own
};

/// Tokens that a tagger thinks may be a heading.
struct Guess {
  layout::Run tokens;
  float probability = 0;
};

struct Heading {
  Candidate tokens;
  const form::Slot* slot = nullptr;  // the likeliest; null if no answer is a heading
  float probability = 0;
  bool is_answered = false;
  text::Key style = 0;      // the same for those that are set alike
  bool is_remnant = false;  // its first words are lost, so the rest is no value
};

/// The book is the corpus's first source.
struct Book {
  const layout::Corpus& corpus;
  const text::Document& document;
  const form::Schema& schema;
  std::span<const text::Section> sections;
  std::span<const Example> examples;
};

/// Every candidate of the book, in order, however unlikely. `records`, which are entries, and
/// `guesses` are in order too; without them the judgement is quicker and poorer.
std::vector<Heading> find_headings(const Book& book, std::span<const text::Record* const> records,
                                   std::span<const Guess> guesses);

}  // namespace listreader::outline
