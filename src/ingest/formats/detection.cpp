// Tells what kind of file an input is, and says so if it is none that is read.
#include <algorithm>
#include <array>

#include "ingest/format.hpp"
#include "ingest/formats/foreign.hpp"
#include "ingest/formats/readers.hpp"
#include "ingest/names.hpp"
#include "io/charset.hpp"
#include "io/error.hpp"
#include "io/strings.hpp"

namespace listreader::ingest {
namespace {

using namespace std::string_view_literals;

// A file with such an extension that holds only text, or a web page, is a failed download.
constexpr std::string_view kNeverPlain =
    " xml hocr alto json jsonl pdf zip docx odt epub png jpg jpeg jp2 tif tiff ";

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_image(std::string_view start, std::string_view extension) {
  constexpr std::array kSignatures = {"\x89PNG"sv, "\xFF\xD8\xFF"sv,   "II*\0"sv,
                                      "MM\0*"sv,   "\0\0\0\x0CjP  "sv, "\xFF\x4F\xFF\x51"sv,
                                      "GIF87a"sv,  "GIF89a"sv};
  if (std::ranges::any_of(kSignatures, [&](auto each) { return start.starts_with(each); })) {
    return true;
  }
  if (start.size() < 12) return false;
  // A page of text could start as a portable bitmap does.
  const bool is_bitmap = is_among(extension, " pbm pgm ppm ");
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

Format markup_format(std::string_view start, std::string_view extension) {
  const std::string_view root = root_element(start);
  if (root == "alto") return Format::alto;
  if (root == "PcGts") return Format::page_xml;
  if (root == "mets" || (root == "OAI-PMH" && holds(start, "/METS/"))) return Format::mets;
  if (root == "DjVuXML" || root == "OBJECT") return Format::djvu_xml;
  if (is_among(root, " tei tei.2 teicorpus ")) return Format::tei;
  if (root == "document" && holds(start, "opendocument.text\"")) return Format::odt;
  if (root == "document" && (holds(start, "FineReader") || holds(start, "blockType"))) {
    return Format::abbyy;
  }
  if (holds(start, "ocr_page") || holds(start, "ocr_line") || holds(start, "ocrx_word")) {
    return Format::hocr;
  }
  // A transcriber may mark a page or a paragraph of plain text with <p>.
  const bool is_text = is_among(extension, " txt ") && !holds(start, "</");
  if (is_among(root, " html head meta title body ") ||
      (!is_text && is_among(root, " div p pre table ul ol h1 h2 h3 section article "))) {
    return is_among(extension, kNeverPlain) ? Format::unknown : Format::html;
  }
  const bool is_markup = start.starts_with("<?xml") || start.starts_with("<!") ||
                         holds(start.substr(0, start.find('>')), "xmlns") ||
                         (holds(start, "</") && !is_among(extension, " txt "));
  return is_markup ? Format::unknown : Format::plain_text;
}

// A line of a book may start with a bracket, but not with a bracket and a quote.
bool is_json(std::string_view start) {
  std::string first(start.substr(0, 200));
  std::erase_if(first, io::is_white);
  return first == "{}" || first == "[]" || first.starts_with("[{") || first.starts_with("[[\"") ||
         ((first.starts_with("{\"") || first.starts_with("[\"")) &&
          (holds(first, "\":") || holds(first, "\",\"")));
}

Format json_format(const Input& input, std::string_view start) {
  constexpr std::array kKeys = {
      "\"responses\"",      "\"fullTextAnnotation\"", "\"textAnnotations\"",  "text_annotation",
      "\"BlockType\"",      "\"JobStatus\"",          "\"DocumentMetadata\"", "\"analyzeResult\"",
      "\"analyze_result\"", "\"readResult",           "\"modelId\"",          "\"model_id\"",
      "\"natural_text\""};
  if (std::ranges::any_of(kKeys, [&](const char* key) { return holds(start, key); })) {
    return Format::ocr_json;
  }
  // olmOCR names itself only after a document's text.
  if (!holds(start.substr(0, 200), "\"text\"") && !holds(start, "pdf_page_numbers")) {
    return Format::unknown;
  }
  const std::string all = legible_start(input, input.start(kMaxWholeFileBytes));
  if (!holds(all, "pdf_page_numbers") && !holds(all, "\"olmocr\"")) return Format::unknown;
  return holds(io::trim(all), "\n{") ? Format::archive : Format::ocr_json;
}

std::vector<std::string> members_of_zip(const Input& input) {
  std::vector<std::string> members;
  const PlainFile file(input);
  io::Unpacker zip(file.path(), io::Unpacker::Layout::members, input.name);
  while (auto member = zip.next_member()) {
    if (members.size() == kMaxPages) break;
    members.push_back(std::move(*member));
  }
  return members;
}

Format zip_format(const Input& input, std::string_view start) {
  std::vector<std::string> members;
  try {
    members = members_of_zip(input);
  } catch (const io::Error&) {
    return Format::archive;  // unpacking it will say what is wrong
  }
  const auto has = [&](const char* name) { return std::ranges::count(members, name) > 0; };
  if (has("word/document.xml") || has("word/document2.xml")) return Format::docx;
  if (has("META-INF/container.xml")) return Format::epub;
  // The media type stands at the start, unless a careless program has compressed it.
  const bool is_odt = holds(start.substr(0, 200), "opendocument.text") ||
                      is_among(extension_of(input.path), " odt ott ");
  if (has("content.xml") && is_odt) return Format::odt;
  return foreign_package(members).empty() ? Format::archive : Format::unknown;
}

}  // namespace

Format format_of(const Input& input) {
  const std::string bytes = input.start();
  const std::string extension = extension_of(input.path);
  if (bytes.starts_with("PK\3\4")) return zip_format(input, bytes);
  if (io::is_archive(bytes)) return Format::archive;
  if (is_image(bytes, extension)) return Format::image;
  const std::string legible = legible_start(input, bytes);
  const std::string_view start = io::trim(legible);
  if (start.starts_with("%PDF-")) return Format::pdf;
  if (has_tesseract_header(start)) return Format::tesseract_tsv;
  if (is_binary(start) || !foreign_kind(input, start).empty()) return Format::unknown;
  if (is_json(start)) return json_format(input, start);
  if (is_among(extension, " md markdown mmd ")) return Format::markdown;
  const Format format =
      start.starts_with('<') ? markup_format(start, extension) : Format::plain_text;
  if (format != Format::plain_text && format != Format::unknown) return format;
  if (is_among(extension, " html htm xhtml ") && !start.empty()) return Format::html;
  // Some exports give plain text the extension of markup. A server's complaint is short.
  const bool is_text_as_markup = is_among(extension, " xml hocr alto ") && start.size() >= 64;
  return is_among(extension, kNeverPlain) && !is_text_as_markup ? Format::unknown : format;
}

void refuse_format(const Input& input) {
  const std::string legible = legible_start(input, input.start());
  const std::string_view start = io::trim(legible);
  const std::string extension = extension_of(input.path);
  if (start.empty()) throw io::Error("{}: the file is empty; get a whole copy", input.name);
  const std::string kind = input.start().starts_with("PK\3\4")
                               ? foreign_package(members_of_zip(input))
                               : foreign_kind(input, start);
  if (!kind.empty()) throw io::Error("{}: {}", input.name, kind);
  if (is_json(start)) {
    read_ocr_json(input);  // which knows best what is wrong, as when it is cut short
    refuse_json(input);
  }
  if (is_binary(start)) {
    throw io::Error(
        "{}: the content is not text, OCR output, a PDF or an image; save it as one of those, or "
        "if it is text as UTF-8",
        input.name);
  }
  if (start.starts_with('<') && markup_format(start, "") == Format::unknown) {
    throw io::Error(
        "{}: markup that starts with <{}> is not hOCR, ALTO, METS, PAGE, DjVu, ABBYY, TEI or HTML; "
        "save it as one of those, or as plain text",
        input.name, to_printable(root_element(start).substr(0, 40)));
  }
  throw io::Error("{}: it holds {}, and not what .{} says; download it again, or rename it",
                  input.name, start.starts_with('<') ? "a web page" : "plain text", extension);
}

}  // namespace listreader::ingest
