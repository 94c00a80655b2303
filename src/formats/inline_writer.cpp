#include <fmt/format.h>

#include <algorithm>

#include "form/label.hpp"
#include "formats/buffered_writer.hpp"
#include "formats/inline_tags.hpp"
#include "formats/writers.hpp"
#include "text/printable.hpp"

namespace listreader::formats {
namespace {

void put_escaped(std::string& out, std::string_view utf8, bool in_attribute = false) {
  for (const char byte : utf8) {
    if (byte == '&') {
      out += "&amp;";
    } else if (byte == '<') {
      out += "&lt;";
    } else if (byte == '>') {
      out += "&gt;";
    } else if (byte == '"' && in_attribute) {
      out += "&quot;";
    } else {
      out += byte;
    }
  }
}

bool fits_xml(char32_t character) {
  return character >= U' ' ? character != 0xFFFE && character != 0xFFFF
                           : character == U'\n' || character == U'\t';
}

class InlineWriter final : public BufferedWriter {
 public:
  InlineWriter(io::Sink& sink, const text::Document& document)
      : BufferedWriter(sink), document_(document) {
    buffer() += fmt::format("<{}>", kRootTag);
  }

  void finish() override {
    copy_up_to(document_.whole().end);
    buffer() += fmt::format("</{}>\n", kRootTag);
    BufferedWriter::finish();
  }

 private:
  void append(const entries::Entry& entry, std::string& out) override {
    const std::string_view type =
        entry.fields.empty() ? kNoRecordTag : form::record_type_of(entry.fields[0].label);
    copy_up_to(document_.offset(entry.span.start));
    out.append("<").append(type) += '>';
    for (const entries::EntryField& field : entry.fields) {
      const std::string tag = tag_of(field.label);
      copy_up_to(document_.offset({field.page, field.start}));
      out.append("<") += tag;
      if (!field.reading.empty()) {
        out += " reading=\"";
        put_escaped(out, text::on_one_line(field.reading), true);
        out += '"';
      }
      out += '>';
      copy_up_to(document_.offset({field.page, field.end}));
      out.append("</").append(tag) += '>';
    }
    copy_up_to(document_.offset(entry.span.end));
    out.append("</").append(type) += '>';
  }

  void copy_up_to(text::Offset end) {
    const std::u32string_view book = document_.characters();
    while (copied_ < end) {
      const text::Offset begin = copied_;
      while (copied_ < end && fits_xml(book[copied_])) ++copied_;
      put_escaped(buffer(), document_.slice({begin, copied_}));
      if (copied_ == end) return;
      const char32_t special = book[copied_++];
      buffer() +=
          special == U'\f'
              ? fmt::format("<{} n=\"{}\"/>", kPageBreakTag, document_.position(copied_).page)
              : fmt::format("<{} code=\"{}\"/>", kCharacterTag, std::uint32_t{special});
    }
  }

  const text::Document& document_;
  text::Offset copied_ = 0;
};

}  // namespace

std::unique_ptr<VolumeWriter> inline_writer(io::Sink& sink, const text::Document& document) {
  return std::make_unique<InlineWriter>(sink, document);
}

}  // namespace listreader::formats
