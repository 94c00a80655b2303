#pragma once

#include <string>
#include <vector>

#include "text/interned.hpp"
#include "text/position.hpp"

namespace listreader::text {

/// A labelled stretch of one page. A field that a page break cuts is two with the same label.
struct Field {
  Interned label;  // a path in the form, such as Person.Spouse[2].Name; [1] is never written
  Range range;
  float confidence = 1;
  Interned reading;  // what the user says the print reads, where the OCR is wrong

  friend bool operator==(const Field&, const Field&) = default;
};

/// One entry of a list, as an extractor finds it or the user labels it.
struct Record {
  Range range;
  std::vector<Field> fields;  // in the order of the text, within `range`, not overlapping
  float confidence = 1;

  friend bool operator==(const Record&, const Record&) = default;
};

/// What the user said of a span. A record with no fields says "this is not a record".
struct Answer {
  Record record;
  /// Labels, without subscripts, that the form gained later: the gaps may hold these.
  std::vector<std::string> unasked_labels;
};

/// A part of a book that means one thing, such as its births or its deaths.
struct Section {
  Range range;
  std::string title;
  bool excluded = false;    // no questions and no records
  std::string record_type;  // if set, the first step of every label in it
  bool corrected = false;   // the user has corrected the book's sections

  friend bool operator==(const Section&, const Section&) = default;
};

}  // namespace listreader::text
