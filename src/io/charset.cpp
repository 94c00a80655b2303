#include "io/charset.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>

#include "io/error.hpp"
#include "io/files.hpp"

namespace listreader::io {

ByteOrderMark byte_order_mark(std::string_view start) {
  UErrorCode status = U_ZERO_ERROR;
  int32_t bytes = 0;
  const char* encoding = ucnv_detectUnicodeSignature(
      start.data(), static_cast<int32_t>(start.size()), &bytes, &status);
  if (encoding == nullptr) return {};
  return {encoding, static_cast<std::size_t>(bytes)};
}

bool is_encoding(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  return icu::LocalUConverterPointer(ucnv_open(name.c_str(), &status)).isValid() != 0;
}

std::string decode(std::string_view bytes, std::string_view name, std::string_view encoding) {
  const ByteOrderMark mark = byte_order_mark(bytes);
  const std::string charset(mark.bytes > 0 ? mark.encoding : encoding.empty() ? "UTF-8" : encoding);
  bytes.remove_prefix(mark.bytes);

  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(charset.c_str(), &status));
  if (U_FAILURE(status)) {
    throw UsageError("unknown encoding '{}'; use a name such as windows-1252 or latin1", charset);
  }
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  std::u16string units(2 * bytes.size() + 1, u'\0');
  const char* source = bytes.data();
  char16_t* target = units.data();
  ucnv_toUnicode(converter.getAlias(), &target, target + units.size(), &source,
                 source + bytes.size(), nullptr, 1, &status);
  if (U_FAILURE(status)) {
    const auto line = 1 + std::count(units.data(), target, u'\n');
    if (encoding.empty() || mark.bytes > 0) {
      throw Error("{}: line {} is not valid {}, as this file must be; save it as UTF-8", name, line,
                  charset);
    }
    throw Error(Remedy::name_encoding, "{}: line {} is not valid {}", name, line, charset);
  }
  std::string utf8;
  icu::UnicodeString(0, units.data(), static_cast<int32_t>(target - units.data()))
      .toUTF8String(utf8);
  return utf8;
}

std::string normalize(std::string_view utf8) {
  std::string lines;
  lines.reserve(utf8.size());
  char previous = ' ';
  for (const char byte : utf8) {
    if (byte == '\0') {
      lines += "\uFFFD";
    } else if (byte != '\n' || previous != '\r') {
      lines += byte == '\r' ? '\n' : byte;
    }
    previous = byte;
  }
  UErrorCode status = U_ZERO_ERROR;
  std::string composed;
  icu::StringByteSink sink(&composed, static_cast<int32_t>(lines.size()));
  icu::Normalizer2::getNFCInstance(status)->normalizeUTF8(0, lines, sink, nullptr, status);
  return composed;
}

std::string to_text(std::string_view bytes, std::string_view name, std::string_view encoding) {
  return normalize(decode(bytes, name, encoding));
}

std::string read_text(const std::filesystem::path& path, std::string_view encoding) {
  return to_text(read_file(path), input_name(path), encoding);
}

}  // namespace listreader::io
