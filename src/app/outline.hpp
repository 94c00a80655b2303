// A book's outline: its sections, and in them the headings whose values its rows carry. It is read
// from a run, so it shows what an export has. A correction of a heading is an answer like any
// other.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/answers.hpp"
#include "app/runs.hpp"
#include "app/sections.hpp"
#include "entries/entry.hpp"

namespace listreader::app {

struct Heading {
  text::Span record;  // with its ornaments and stops
  text::Span words;
  std::string kind;  // its label, such as Heading.Street
  std::string value;
  float confidence = 1;
  bool answered = false;
  int records = 0;  // that carry its value
  int depth = 0;    // how many headings it stands under
  /// It governs far more records than its like, as one does when the next is missed.
  bool is_large = false;

  bool is_doubtful() const { return confidence < 0.8F && !answered; }
  /// What names it, such as p12-340.
  std::string key() const;
};

/// A run of rows that lack a value which headings give to the others of their section.
struct Gap {
  text::Position start;
  std::string kind;  // of those headings
  int records = 0;
};

struct SectionOutline : SectionSummary {
  int records = 0;
  std::optional<float> confidence;  // the mean of its records'
  std::vector<Heading> headings;    // in order, so each is followed by those under it
  std::vector<Gap> gaps;
};

using Outline = std::vector<SectionOutline>;

/// Of the latest run, after extracting if that is missing or stale.
Outline read_outline(OpenBook& book);

/// A tree, as `outline --json` prints it.
std::string to_json(const Outline& outline);

/// What a correction did to the rows, and to the values that they carry.
struct RowChanges {
  int gained = 0;
  int lost = 0;
  int changed = 0;
  int added_rows = 0;
  int removed_rows = 0;
};

/// Such as "12 rows gained a value, 3 rows lost a value".
std::string describe(const RowChanges& changes);

struct UpdatedOutline {
  Outline outline;
  RowChanges changes;  // since the run before
};

/// Like read_outline(), with a run that `runs` makes.
UpdatedOutline update_outline(Library& library, const std::string& name, InterimRuns& runs);

/// The labels that a heading may have: those of the form's headings, and those that stand alone as
/// headings in the outline.
std::vector<std::string> heading_kinds(const form::Form& form, const Outline& outline);

/// Where a heading stands, or is to.
struct HeadingPlace {
  text::Range record;
  text::Range words;
};

/// The first place on the page, from an offset on, that has these words. Without an offset they
/// must stand there once, or once as a line of their own.
HeadingPlace find_heading_words(const text::Document& document, std::string_view words, int page,
                                std::optional<int> offset);

/// The answer that the place is a heading of this kind or, without one, that it is none.
formats::AnswerFile heading_answer(const OpenBook& book, HeadingPlace place,
                                   const std::optional<std::string>& kind);

}  // namespace listreader::app
