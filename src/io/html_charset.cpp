#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include "io/html.hpp"

namespace listreader::io {
namespace {

constexpr std::size_t kHeadBytes = 8192;

bool is_valid_utf8(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int32_t>(bytes.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::string meta_charset(std::string_view bytes) {
  constexpr std::string_view kKey = "charset=";
  std::string charset;
  const HtmlDocument head(std::string(bytes.substr(0, kHeadBytes)), "the page's head");
  head.root().walk([&](HtmlNode node) {
    if (charset.empty() && node.tag() == "meta") {
      const std::string_view content = node.attribute("content");
      const std::size_t key = content.find(kKey);
      charset = key == content.npos ? node.attribute("charset") : content.substr(key + kKey.size());
    }
    return charset.empty();
  });
  return charset;
}

// ICU's name for a declared charset; empty if it is unknown, or Unicode, which the bytes belie.
std::string legacy_charset(const std::string& declared) {
  UErrorCode status = U_ZERO_ERROR;
  const char* name = ucnv_getAlias(declared.c_str(), 0, &status);
  return name == nullptr || std::string_view(name).starts_with("UTF") ? "" : name;
}

std::string detected_charset(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_enableInputFilter(detector.getAlias(), 1);
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int32_t>(bytes.size()), &status);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
  return match == nullptr ? "UTF-8" : ucsdet_getName(match, &status);
}

std::string page_charset(std::string_view bytes, std::string_view served_charset) {
  std::string charset = legacy_charset(std::string(served_charset));
  if (charset.empty()) charset = legacy_charset(meta_charset(bytes));
  if (charset.empty()) charset = detected_charset(bytes);
  // The HTML standard reads these two as their superset.
  return charset == "ISO-8859-1" || charset == "US-ASCII" ? "windows-1252" : charset;
}

}  // namespace

std::string decode_html(std::string bytes, std::string_view served_charset) {
  UErrorCode status = U_ZERO_ERROR;
  int32_t mark_bytes = 0;
  const char* marked = ucnv_detectUnicodeSignature(bytes.data(), static_cast<int32_t>(bytes.size()),
                                                   &mark_bytes, &status);
  if (marked == nullptr && is_valid_utf8(bytes)) return bytes;
  const std::string charset = marked != nullptr ? marked : page_charset(bytes, served_charset);
  std::string utf8;
  icu::UnicodeString(bytes.data() + mark_bytes, static_cast<int32_t>(bytes.size()) - mark_bytes,
                     charset.c_str())
      .toUTF8String(utf8);
  return utf8;
}

}  // namespace listreader::io
