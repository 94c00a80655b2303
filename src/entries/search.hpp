#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "text/position.hpp"

namespace listreader::entries {

/// Which of a book's records to show, and in what order. What is empty or unset admits every
/// record.
struct RecordSearch {
  enum class Order : std::uint8_t { book, confidence, value };

  std::vector<std::string>
      words;  // each is in its text or in a value, whatever its case or accents
  std::string record_type;
  std::string section;
  std::optional<text::Position> source;  // they carry a value that is printed there
  std::optional<int> record_template;
  std::optional<bool> answered;
  std::optional<bool> unchecked_section;
  std::optional<float> confidence_below;
  Order order = Order::book;
  std::vector<std::string> order_labels;  // for Order::value: the first decides, and then the next
  bool descending = false;
  int offset = 0;
  int limit = 100;
};

}  // namespace listreader::entries
