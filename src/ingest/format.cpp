#include "ingest/format.hpp"

#include <algorithm>

#include "ingest/formats/readers.hpp"
#include "io/charset.hpp"
#include "io/strings.hpp"
#include "text/document.hpp"

namespace listreader::ingest {
namespace {

std::vector<Leaf> read_plain_text(const Input& input) {
  const std::string content = io::normalize(input.read_text(kMaxWholeFileBytes));
  check_page_count(input, std::ranges::count(content, '\f'));
  std::vector<Leaf> leaves;
  for (text::Page& page : text::split_pages(content)) leaves.push_back({std::move(page)});
  return leaves;
}

}  // namespace

std::vector<Leaf> read_leaves(const Input& input, Format format) {
  switch (format) {
    case Format::page_xml:
      return read_page_xml(input);
    case Format::alto:
      return read_alto(input);
    case Format::hocr:
      return read_hocr(input);
    case Format::abbyy:
      return read_abbyy(input);
    case Format::djvu_xml:
      return read_djvu_xml(input);
    case Format::tesseract_tsv:
      return read_tesseract_tsv(input);
    case Format::plain_text:
      return read_plain_text(input);
    case Format::ocr_json:
      return read_ocr_json(input);
    case Format::tei:
      return read_tei(input);
    case Format::markdown:
      return read_markdown(input);
    case Format::docx:
      return read_docx(input);
    case Format::odt:
      return read_odt(input);
    case Format::html:
      return read_html(input);
    case Format::epub:
      return read_epub(input);
    case Format::pdf:
      return read_pdf(input);
    case Format::image:
      return recognise_image(input);
    default:
      // Google Vision's result for a blank page.
      if (io::trim(input.start()) == "{}") return std::vector<Leaf>(1);
      refuse_format(input);
  }
}

}  // namespace listreader::ingest
