// All of a user's work on a book or a series, as one JSON document. docs/answers.md describes it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "align/decision.hpp"
#include "formats/series_decisions.hpp"
#include "text/metadata.hpp"

namespace listreader::formats {

struct SavedBook {
  std::string name;
  text::Metadata metadata;
  std::string method;
  std::optional<bool> conflate_lower_case;
  std::string text_digest;
  int edition = 1;
  std::map<std::string, text::Span> keys;  // of its records, if its text has been corrected
  /// The pages of the replaced texts that its decisions were given in, by digest.
  std::map<std::string, std::vector<std::string>> earlier_texts;
};

struct SavedDecision {
  std::string book;
  align::Decision given;
  std::vector<std::string> unasked_labels;
};

struct WorkFile {
  std::string series;  // or empty
  std::string form;    // YAML; empty if none is declared
  std::vector<SavedBook> books;
  std::vector<SavedDecision> decisions;  // oldest first
  SeriesDecisions series_decisions;
  std::vector<SavedIdentifier> identifiers;
};

/// Whether content, or the start of it, is meant to be one.
bool is_work_file(std::string_view content);

std::string write_work_file(const WorkFile& work);

/// From normalized text. Errors give `file_name` and the item.
WorkFile read_work_file(std::string_view content, std::string_view file_name);

}  // namespace listreader::formats
