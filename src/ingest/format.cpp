#include "ingest/format.hpp"

#include <algorithm>
#include <array>

#include "ingest/formats/readers.hpp"
#include "ingest/names.hpp"
#include "io/charset.hpp"
#include "io/error.hpp"
#include "io/strings.hpp"
#include "text/document.hpp"

namespace listreader::ingest {
namespace {

using namespace std::string_view_literals;

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_image(std::string_view start, const std::filesystem::path& extension) {
  constexpr std::array kSignatures = {"\x89PNG"sv, "\xFF\xD8\xFF"sv,   "II*\0"sv,
                                      "MM\0*"sv,   "\0\0\0\x0CjP  "sv, "\xFF\x4F\xFF\x51"sv,
                                      "GIF87a"sv,  "GIF89a"sv};
  if (std::ranges::any_of(kSignatures, [&](auto each) { return start.starts_with(each); })) {
    return true;
  }
  if (start.size() < 12) return false;
  // A page of text could start as a portable bitmap does.
  const bool is_bitmap = extension == ".pbm" || extension == ".pgm" || extension == ".ppm";
  return (is_bitmap && start[0] == 'P') ||
         (start.starts_with("RIFF") && start.substr(8, 4) == "WEBP") ||
         (start.starts_with("BM") && start.substr(6, 4) == "\0\0\0\0"sv);
}

bool is_binary(std::string_view start) {
  const auto controls = std::ranges::count_if(start, [](unsigned char byte) {
    return byte < ' ' && !io::is_white(static_cast<char>(byte));
  });
  return controls >= 16 && controls * 20 > std::ssize(start);
}

// The start without a byte-order mark, and with the ASCII of UTF-16 made readable.
std::string legible_start(const Input& input, std::string start) {
  const io::ByteOrderMark mark = io::byte_order_mark(start);
  start.erase(0, mark.bytes);
  if (mark.is_wide() || !input.encoding.empty()) {
    std::erase_if(start,
                  [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); });
  }
  return start;
}

// The name of the first element, without its prefix.
std::string_view root_element(std::string_view markup) {
  for (std::size_t at = markup.find('<'); at < markup.size(); at = markup.find('<', at + 1)) {
    const std::string_view tag = markup.substr(at + 1);
    if (tag.starts_with("!--")) at = std::min(markup.find("-->", at), markup.size());
    if (tag.starts_with('!') || tag.starts_with('?')) continue;
    const std::string_view name = tag.substr(0, tag.find_first_of(" \t\r\n/>"));
    return name.substr(name.find(':') + 1);
  }
  return {};
}

Format markup_format(std::string_view start) {
  const std::string_view root = root_element(start);
  if (root == "alto") return Format::alto;
  if (root == "PcGts") return Format::page_xml;
  if (root == "mets" || (root == "OAI-PMH" && holds(start, "/METS/"))) return Format::mets;
  if (root == "DjVuXML" || root == "OBJECT") return Format::djvu_xml;
  if (root == "document" && (holds(start, "FineReader") || holds(start, "blockType"))) {
    return Format::abbyy;
  }
  if (holds(start, "ocr_page") || holds(start, "ocr_line") || holds(start, "ocrx_word")) {
    return Format::hocr;
  }
  const bool is_markup = start.starts_with("<?xml") || start.starts_with("<!") || root == "html" ||
                         root == "HTML" || holds(start.substr(0, start.find('>')), "xmlns");
  return is_markup ? Format::unknown : Format::plain_text;
}

[[noreturn]] void refuse_format(const Input& input) {
  const std::string start = legible_start(input, input.start());
  if (io::trim(start).empty()) {
    throw io::Error("{}: the file is empty; get a whole copy", input.name);
  }
  if (start.starts_with("AT&TFORM")) {
    throw io::Error("{}: DjVu itself is not read; convert it with djvutoxml", input.name);
  }
  if (io::trim(start).starts_with('<') && !is_binary(start)) {
    throw io::Error(
        "{}: markup that starts with <{}> is not hOCR, ALTO, METS, PAGE, DjVu or ABBYY "
        "XML; save it as one of those, or as plain text",
        input.name, to_printable(root_element(start).substr(0, 40)));
  }
  throw io::Error(
      "{}: the content is not text, OCR output, a PDF or an image; save it as one of "
      "those, or if it is text name its encoding with --encoding (such as UTF-16LE)",
      input.name);
}

std::vector<Leaf> read_plain_text(const Input& input) {
  const std::string content = io::normalize(input.read_text());
  check_page_count(input, std::ranges::count(content, '\f'));
  std::vector<Leaf> leaves;
  for (text::Page& page : text::split_pages(content)) leaves.push_back({std::move(page)});
  return leaves;
}

}  // namespace

Format format_of(const Input& input) {
  const std::string bytes = input.start();
  const std::filesystem::path extension = input.path.extension();
  if (io::is_archive(bytes)) return Format::archive;
  if (is_image(bytes, extension)) return Format::image;
  const std::string legible = legible_start(input, bytes);
  const std::string_view start = io::trim(legible);
  if (start.starts_with("%PDF-")) return Format::pdf;
  if (is_binary(start) || start.starts_with("{\\rtf")) return Format::unknown;
  if (has_tesseract_header(start)) return Format::tesseract_tsv;
  const Format format = start.starts_with('<') ? markup_format(start) : Format::plain_text;
  // What a failed download leaves under such a name is no page of a book.
  constexpr std::array kNeverPlain = {".xml", ".hocr", ".alto", ".pdf",
                                      ".zip", ".png",  ".jpg",  ".tif"};
  const bool is_stub =
      io::trim(bytes).size() < 64 && std::ranges::count(kNeverPlain, extension) > 0;
  return format == Format::plain_text && is_stub ? Format::unknown : format;
}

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
    case Format::pdf:
      return read_pdf(input);
    case Format::image:
      return recognise_image(input);
    default:
      refuse_format(input);
  }
}

}  // namespace listreader::ingest
