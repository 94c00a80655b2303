// From the record of the user's decisions to the answers and sections that hold today.
//
// A new kind of decision needs a name (align/decision.hpp), a use case that calls record_step(),
// a reader of store::load_decisions(), and its detail (formats/decision_details.hpp). Undo, redo,
// changes of text and saved work then hold for it.
#pragma once

#include <string>
#include <vector>

#include "store/books.hpp"
#include "store/history.hpp"

namespace listreader::app {

/// One change of the user's work.
struct Change {
  std::string summary;
  std::vector<std::int64_t> retired;
  std::vector<store::Decision> added;                // an id of 0 is filled in
  std::vector<std::optional<text::Record>> records;  // of each of those, in today's text
  std::optional<std::string> form_before;  // as it was stored, if the change may include the form

  /// Adds a decision that is made now, about a record or (with an empty range) a border.
  void decide(std::string_view kind, const store::Book& book, const text::Document& document,
              text::Record record, std::string detail = "{}");
  /// Adds one that was made in some other text.
  void add(align::Decision given, const text::Document& document,
           std::optional<text::Record> record);

  bool empty() const { return retired.empty() && added.empty(); }
};

/// Sets the decisions' places, and returns their records in the document.
std::vector<std::optional<text::Record>> find_places(std::span<store::Decision> decisions,
                                                     const text::Document& document,
                                                     const align::EarlierTexts& earlier_texts);

// In all of these the book and its shared work are locked, and the document is its text.

/// Stores the change as a step, and applies it. Returns its number.
int record_step(store::Transaction& transaction, const store::Book& book,
                const text::Document& document, Change change);

/// Takes a step back, or gives it again. Throws if the form has no place for an answer. Returns
/// false if the step had changed the form, and that could not follow.
bool set_undone(store::Transaction& transaction, const store::Book& book,
                const text::Document& document, int step, bool undone);

/// Finds every decision in the book's new text, and derives the answers and sections anew.
void place_decisions(store::Transaction& transaction, const store::Book& book,
                     const text::Document& document);

}  // namespace listreader::app
