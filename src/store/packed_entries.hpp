// Entries as the table `packed_records` holds them. sql/011_packed_records.sql gives the format,
// and the view `fields` there reads it too.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "entries/entry.hpp"
#include "io/digest.hpp"

namespace listreader::store {

/// The columns of a row that hold its fields.
struct PackedFields {
  std::vector<std::int64_t> codes;
  std::string written;
  std::string boxes;
};

/// Replaces the fields of an entry whose span and text are set. `labels` are by their numbers.
void unpack_fields(const PackedFields& packed, std::span<const std::string> labels,
                   entries::Entry& entry);

/// The fields in a row's column `written`, without their labels and confidences.
std::vector<entries::EntryField> written_fields(std::string_view written);

/// The library's numbers of some labels.
using LabelNumbers = std::unordered_map<std::string, int>;

/// Some entries of a run, ready to be stored, in about three times the size of their text.
/// Packing needs no database, so batches can be packed side by side.
class PackedEntries {
 public:
  /// A row's cells from `page` to `text`, then `written`, `boxes` and `codes`.
  static constexpr std::size_t kCells = 15;

  /// `numbers` must have all the entries' labels.
  void add(const entries::Entry& entry, const LabelNumbers& numbers);

  std::size_t size() const { return size_; }
  /// Of all that an export shows, and not of the labels' numbers.
  std::string digest() const { return digest_.hex(); }
  /// The cells of every row in turn, each ended by a NUL.
  std::string_view cells() const { return cells_; }

 private:
  std::size_t size_ = 0;
  io::Digest digest_;
  std::string cells_;
};

}  // namespace listreader::store
