// `formats` has the files that users exchange with ListReader, other than books and RDF: answers
// come in (answer_file.hpp), and entries go out. What is written as JSON Lines or tags can be
// corrected and read again.
//
// Entries as JSON Lines, tables, GEDCOM and in-line tags. Each writer buffers until finish(), and
// its arguments must outlive it.
#pragma once

#include <cstdint>
#include <memory>

#include "formats/volume.hpp"
#include "io/sink.hpp"
#include "text/document.hpp"

namespace listreader::formats {

enum class Books : std::uint8_t {
  one,
  several,  // so each record names its own
};

std::unique_ptr<VolumeWriter> jsonl_writer(io::Sink& sink, Books books = Books::one);

/// One row a record.
std::unique_ptr<VolumeWriter> csv_writer(io::Sink& sink, const Contents& contents);

/// The most that spreadsheets open.
inline constexpr std::uint32_t kSheetRows = 1'048'576;

/// The same table as a workbook, which goes on in another sheet when one is full.
std::unique_ptr<VolumeWriter> xlsx_writer(io::Sink& sink, const Contents& contents,
                                          std::uint32_t sheet_rows = kSheetRows);

/// Individuals and families, with one individual for each linked person. It needs begin(), holds
/// them all until finish(), and throws if the form describes no people.
std::unique_ptr<VolumeWriter> gedcom_writer(io::Sink& sink, const form::Form& form);

/// The whole text of the document, with tags round the records and fields.
std::unique_ptr<VolumeWriter> inline_writer(io::Sink& sink, const text::Document& document);

}  // namespace listreader::formats
