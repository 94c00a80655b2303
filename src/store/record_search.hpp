// Finding some of a run's records, for review.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "store/connection.hpp"
#include "text/position.hpp"

namespace listreader::store {

/// What is empty or unset admits every record.
struct RecordSearch {
  enum class Order : std::uint8_t { book, confidence, value };

  std::vector<std::string> words;  // each is in its text or in a value, in any case
  std::string record_type;
  std::string section;
  std::optional<int> record_template;
  std::optional<bool> answered;
  std::optional<bool> unchecked_section;
  std::optional<float> confidence_below;
  Order order = Order::book;
  std::vector<std::string> order_labels;  // for Order::value: the first such field decides
  bool descending = false;
  int offset = 0;
  int limit = 100;
};

struct FoundRecords {
  std::vector<int> numbers;  // in the order asked for
  int total = 0;             // before the offset and the limit; 0 if there are no numbers
};

/// In time linear in the run, apart from sorting.
FoundRecords search_records(Transaction& transaction, std::int64_t run, const RecordSearch& search);

/// The numbers of the records that lie wholly in a span.
std::vector<int> records_within(Transaction& transaction, std::int64_t run, text::Span span);

}  // namespace listreader::store
