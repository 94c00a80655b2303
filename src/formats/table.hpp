// Entries as the rows of one table, whichever kind of file holds it.
#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "entries/object_tree.hpp"
#include "formats/volume.hpp"

namespace listreader::formats {

/// The form orders the columns of the fields. Each date is followed by its ISO form, each age by
/// its years, and a field with standard forms by those. The contents must outlive it.
class Table {
 public:
  struct Column {
    std::string name;
    bool is_number = false;  // never what is printed, which stays text
  };

  explicit Table(const Contents& contents);

  std::span<const Column> columns() const { return columns_; }
  /// A cell for each column. They last until the next call.
  std::span<const std::string> row(const entries::Entry& entry, const Volume& volume);

 private:
  using Places = std::unordered_map<std::string, std::size_t>;

  std::size_t add_column(std::string name, bool is_number = false);
  void add_field_columns();
  void fill_fields(const entries::Entry& entry, const Volume& volume);
  void fill_typed_cells(const entries::Object& object);

  const Contents& contents_;
  entries::ObjectTree tree_;
  std::vector<Column> columns_;
  Places value_of_, standard_of_, typed_of_, person_of_;  // by label
  std::size_t after_fields_ = 0;
  std::vector<std::string> cells_;
};

}  // namespace listreader::formats
