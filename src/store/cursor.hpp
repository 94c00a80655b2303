#pragma once

#include <string>

#include "store/connection.hpp"

namespace listreader::store {

/// Steps through a query's rows in constant memory.
class Cursor {
 public:
  template <typename... Parameters>
  Cursor(Transaction& transaction, const std::string& sql, const Parameters&... parameters)
      : transaction_(transaction),
        name_(transaction.new_cursor_name()),
        rows_(transaction.query("DECLARE " + name_ + " NO SCROLL CURSOR FOR " + sql,
                                parameters...)) {}

  /// Fills the values from the next row, as Rows::read does. False at the end.
  template <typename... Values>
  bool read_next(Values&... values) {
    if (row_ == rows_.size() && !exhausted_) {
      rows_ = transaction_.query(fmt::format("FETCH {} FROM {}", kBatchRows, name_));
      row_ = 0;
      exhausted_ = rows_.size() < kBatchRows;
    }
    if (row_ == rows_.size()) return false;
    rows_.read(row_++, values...);
    return true;
  }

 private:
  static constexpr std::size_t kBatchRows = 2000;

  Transaction& transaction_;
  std::string name_;
  Rows rows_;
  std::size_t row_ = 0;
  bool exhausted_ = false;
};

}  // namespace listreader::store
