#include "form/page_breaks.hpp"

#include "text/characters.hpp"

namespace listreader::form {

void cut_fields_at_page_breaks(text::Record& record, std::u32string_view book) {
  std::vector<text::Field> fields;
  for (const text::Field& field : record.fields) {
    const std::size_t uncut = fields.size();
    text::Offset begin = field.range.begin;
    for (text::Offset at = begin; at <= field.range.end; ++at) {
      if (at < field.range.end && book[at] != U'\f') continue;
      const text::Range whole{begin, at};
      const text::Range part = whole == field.range ? whole : text::trim(book, whole);
      if (!part.empty()) fields.emplace_back(field).range = part;
      begin = at + 1;
    }
    if (fields.size() == uncut) fields.emplace_back(field).range.end = field.range.begin;
  }
  record.fields = std::move(fields);
}

}  // namespace listreader::form
