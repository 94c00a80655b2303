// Searching and sorting records as a reader of the book would, which SQL cannot.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "form/form.hpp"
#include "store/record_search.hpp"

namespace listreader::app {

/// Finds words anywhere in a text, whatever their case and accents. One that has no letter or
/// digit is taken as it is.
class WordFinder {
 public:
  explicit WordFinder(const std::vector<std::string>& words);

  bool finds_all_in(std::string_view text) const;

 private:
  std::vector<std::string> folded_;
  std::vector<std::string> signs_;
};

/// Leaves the records that have all the words in their texts.
void keep_those_with(std::vector<int>& numbers, const std::vector<std::string>& words,
                     const std::vector<store::RecordText>& texts);

/// By the values of the search's labels: dates by time, numbers by size and names as they are
/// folded. Records without one come last, and equal ones stay in the order of the book.
void sort_by_value(std::vector<int>& numbers, const entries::RecordSearch& search,
                   const form::Form& form, const std::vector<store::RecordText>& values);

}  // namespace listreader::app
