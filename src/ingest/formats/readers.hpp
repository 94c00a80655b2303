// A reader for each format. Each gives at least one page, or fails.
#pragma once

#include <vector>

#include "ingest/input.hpp"
#include "ingest/page/sheet.hpp"
#include "ingest/xml.hpp"

namespace listreader::ingest {

std::vector<Leaf> read_abbyy(const Input& input);
std::vector<Leaf> read_alto(const Input& input);
std::vector<Leaf> read_djvu_xml(const Input& input);
std::vector<Leaf> read_docx(const Input& input);
std::vector<Leaf> read_epub(const Input& input);
std::vector<Leaf> read_hocr(const Input& input);
std::vector<Leaf> read_html(const Input& input);
std::vector<Leaf> read_markdown(const Input& input);
std::vector<Leaf> read_ocr_json(const Input& input);
std::vector<Leaf> read_odt(const Input& input);
std::vector<Leaf> read_page_xml(const Input& input);
std::vector<Leaf> read_pdf(const Input& input);
std::vector<Leaf> read_tei(const Input& input);
std::vector<Leaf> read_tesseract_tsv(const Input& input);
/// Runs Tesseract, in the input's language.
std::vector<Leaf> recognise_image(const Input& input);

/// Whether text starts as Tesseract's TSV does, even if a spreadsheet has rearranged it.
bool has_tesseract_header(std::string_view start);

struct NamedFile {
  std::string stem;
  std::string content;
};
/// A file for each document of olmOCR's JSON Lines, named for what it was read from.
std::vector<NamedFile> split_olmocr_results(const Input& input);

/// Says what an input of no known format seems to be, and what to do.
[[noreturn]] void refuse_format(const Input& input);
[[noreturn]] void refuse_json(const Input& input);

void check_page_count(const Input& input, std::size_t pages);

/// Collects a file's pages. Each is made compact as soon as it is read.
class Leaves {
 public:
  explicit Leaves(const Input& input) : input_(input) {}

  const Input& input() const { return input_; }
  void add(Sheet sheet);
  void add(Leaf leaf);
  std::vector<Leaf> take();

 private:
  const Input& input_;
  std::vector<Leaf> leaves_;
  std::size_t text_bytes_ = 0;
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
