// A reader for each format. Each gives at least one page, or fails.
#pragma once

#include <vector>

#include "ingest/input.hpp"
#include "ingest/sheet.hpp"
#include "ingest/xml.hpp"

namespace listreader::ingest {

std::vector<Leaf> read_abbyy(const Input& input);
std::vector<Leaf> read_alto(const Input& input);
std::vector<Leaf> read_djvu_xml(const Input& input);
std::vector<Leaf> read_hocr(const Input& input);
std::vector<Leaf> read_page_xml(const Input& input);
std::vector<Leaf> read_pdf(const Input& input);
std::vector<Leaf> read_tesseract_tsv(const Input& input);
/// Runs Tesseract, in the input's language.
std::vector<Leaf> recognise_image(const Input& input);

/// Whether text starts as Tesseract's TSV does, even if a spreadsheet has rearranged it.
bool has_tesseract_header(std::string_view start);

void check_page_count(const Input& input, std::size_t pages);

/// Collects a file's pages. Each is made compact as soon as it is read.
class Leaves {
 public:
  explicit Leaves(const Input& input) : input_(input) {}

  void add(Sheet sheet);
  std::vector<Leaf> take();

 private:
  const Input& input_;
  std::vector<Leaf> leaves_;
};

/// Reads XML with a handler that adds its pages to the Leaves it is made with.
template <typename Reader>
std::vector<Leaf> read_xml_with(const Input& input) {
  Leaves leaves(input);
  Reader reader(leaves);
  parse_xml(input, reader);
  return leaves.take();
}

}  // namespace listreader::ingest
