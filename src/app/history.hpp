// The history of the user's work on a book. Every change of its answers, sections or form is one
// step, which can be taken back and given again, whatever has become of the book's text since.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/open_book.hpp"

namespace listreader::app {

struct Step {
  int number = 0;
  std::string summary;  // such as "stored 3 answers"
  bool undone = false;
};

/// The steps that can be undone and then those that can be redone, oldest first.
std::vector<Step> history(const OpenBook& book);

struct Reversal {
  std::string summary;             // of the step
  std::vector<text::Record> gone;  // the answers that went, in the order of the text
};

/// Takes back the latest step, and restores what it replaced; none if there is no step. Naming
/// another `step` than that one is an io::Conflict.
std::optional<Reversal> undo(OpenBook& book, std::optional<int> step = std::nullopt);

/// Likewise gives again the step that was last taken back, unless a new one has been made since.
std::optional<Reversal> redo(OpenBook& book, std::optional<int> step = std::nullopt);

}  // namespace listreader::app
