// Counts the spellings in a series' entries, kind by kind.
#pragma once

#include <array>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "entries/entry.hpp"
#include "standards/standard_forms.hpp"

namespace listreader::standards {

class Tally {
 public:
  /// For the entries of one book after another. The form must last until the next call.
  void start_book(const form::Form& form);
  void add(const entries::Entry& entry);

  struct Counted {
    std::vector<Spelling> spellings;  // sorted; a heading is one use, however many rows it governs
    std::vector<int> rows;            // that have each
  };
  /// An address in one piece counts as its street.
  Counted counted(Kind kind) const;
  /// Those that have both a number and a street, sorted.
  std::vector<std::string_view> addresses() const;
  /// The labels that were seen to hold a kind of value.
  const std::map<std::string, Kind>& labels() const { return labels_; }

 private:
  struct Uses {
    int printed = 0;
    int rows = 0;
  };
  using Counts = std::unordered_map<std::string, Uses>;

  Counts* counts_of(const std::string& label);

  const form::Form* form_ = nullptr;
  std::unordered_map<std::string, Counts*> counts_by_label_;  // in this book; null for none
  std::array<Counts, kKinds.size()> counts_;
  Counts whole_addresses_;
  std::map<std::string, Kind> labels_;
};

}  // namespace listreader::standards
