// What to ask the user next, and what the answers have earned so far.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/answers.hpp"
#include "app/open_book.hpp"
#include "methods/extractor.hpp"

namespace listreader::app {

struct Question {
  text::Record suggestion;
  /// If it offers an earlier answer again: the fields that the form has gained since.
  std::vector<std::string> new_labels;
  int revisits = 0;  // how many answers wait to be offered again, this one among them
};

/// First the earlier answers whose unlabelled words may hold a new field, and then the method's own
/// questions.
std::optional<Question> next_question(OpenBook& book, const methods::Scope& scope = {});

/// Says that the answers that would be offered again are right as they are.
LabellingStep confirm_revisits(OpenBook& book, const methods::Scope& scope = {});

/// Stores an estimate for the book as it was opened, as a point of its learning curve.
void note_estimate(OpenBook& book, std::optional<double> accuracy);

/// What no answer has shown yet. While there is any, more labelling pays, whatever the curve says.
struct Unanswered {
  struct List {
    std::string title;  // of its section
    int page = 0;
    int last_page = 0;
  };

  std::vector<List> lists;
  std::vector<std::string> heading_kinds;  // of the form, that the book seems to have
};

struct Estimate {
  std::optional<double> accuracy;  // the expected F1 of all the facts of an export, from 0 to 1
  Unanswered unanswered;
  std::vector<entries::Entry> entries;  // that overlap the range that is shown
};

/// Notes the accuracy too. It reads the whole book, so a question should not wait for it.
Estimate estimate(OpenBook& book, text::Range shown = {});

struct CurvePoint {
  int labels = 0;
  float accuracy = 0;
};

/// By rising number of labels.
std::vector<CurvePoint> learning_curve(const OpenBook& book);

}  // namespace listreader::app
