// Entries, answers and questions as JSON, written straight into a buffer: building a tree for each
// would take several times as long as finding the records.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "formats/answer_file.hpp"
#include "formats/buffered_writer.hpp"
#include "formats/writers.hpp"
#include "text/boxes.hpp"

namespace listreader::formats {
namespace {

/// Each put() takes the text before its value, such as `,"page":`.
void put(std::string& out, std::string_view lead, std::string_view value) {
  out.append(lead) += '"';
  std::size_t plain = 0;
  for (std::size_t at = 0; at < value.size(); ++at) {
    const auto byte = static_cast<unsigned char>(value[at]);
    if (byte >= ' ' && byte != '"' && byte != '\\') continue;
    out += value.substr(plain, at - plain);
    plain = at + 1;
    if (byte == '\n') {
      out += "\\n";
    } else if (byte < ' ') {
      out += fmt::format("\\u{:04x}", byte);
    } else {
      out.append(1, '\\') += value[at];
    }
  }
  out.append(value.substr(plain)) += '"';
}

void put(std::string& out, std::string_view lead, int value) {
  const fmt::format_int digits(value);
  out.append(lead).append(digits.data(), digits.size());
}

/// To three decimals.
void put(std::string& out, std::string_view lead, float value) {
  const double rounded = std::isfinite(value) ? std::round(value * 1000.0) / 1000 : 0;
  char digits[32];
  out.append(lead).append(digits, std::to_chars(digits, std::end(digits), rounded).ptr);
}

void open_span(std::string& out, text::Span span, std::string_view printed) {
  put(out, R"({"page":)", span.start.page);
  put(out, R"(,"start":)", span.start.offset);
  put(out, R"(,"end":)", span.end.offset);
  if (span.end.page != span.start.page) put(out, R"(,"end_page":)", span.end.page);
  put(out, R"(,"text":)", printed);
}

void open_field(std::string& out, const entries::EntryField& field) {
  put(out, out.back() == '[' ? R"({"label":)" : R"(,{"label":)", field.label);
  put(out, R"(,"page":)", field.page);
  put(out, R"(,"start":)", field.start);
  put(out, R"(,"end":)", field.end);
  put(out, R"(,"text":)", field.text);
  if (!field.reading.empty()) put(out, R"(,"reading":)", field.reading);
}

void put_box(std::string& out, std::string_view lead, const text::Box& box) {
  put(out, lead, box.left);
  for (const float edge : {box.top, box.right, box.bottom}) put(out, ",", edge);
  out += ']';
}

void put_fields(std::string& out, std::string_view lead,
                const std::vector<entries::EntryField>& fields, const Volume& volume) {
  out.append(lead) += '[';
  for (const entries::EntryField& field : fields) {
    open_field(out, field);
    put(out, R"(,"value":)", field.value);
    put(out, R"(,"confidence":)", field.confidence);
    if (const StandardForm* standard = volume.standard_form(field)) {
      put(out, R"(,"standard":)", standard->name);
      put(out, R"(,"standard_confidence":)", standard->confidence);
      if (!standard->authority.empty()) put(out, R"(,"authority":)", standard->authority);
    }
    if (!field.boxes.empty()) put_box(out, R"(,"box":[)", text::enclosing(field.boxes));
    if (field.boxes.size() > 1) {
      out += R"(,"line_boxes":[)";
      for (const text::Box& box : field.boxes) put_box(out, out.back() == '[' ? "[" : ",[", box);
      out += ']';
    }
    out += '}';
  }
  out += ']';
}

void put_link(std::string& out, std::string_view lead, const Link& link) {
  put(out, lead, link.person);
  if (link.probability) put(out, R"(,"link_probability":)", *link.probability);
}

void put_people(std::string& out, std::span<const Link> links) {
  const auto own = std::ranges::find_if(links, &Link::is_own);
  if (own != links.end()) put_link(out, R"(,"person":)", *own);
  bool has_others = false;
  for (auto link = links.begin(); link != links.end(); ++link) {
    if (link == own) continue;
    put(out, has_others ? R"(,{"label":)" : R"(,"others":[{"label":)", link->object);
    put_link(out, R"(,"person":)", *link);
    out += '}';
    has_others = true;
  }
  if (has_others) out += ']';
}

class JsonlWriter final : public BufferedWriter {
 public:
  JsonlWriter(io::Sink& sink, Books books) : BufferedWriter(sink), books_(books) {}

 private:
  void append(const entries::Entry& entry, std::string& out) override {
    open_span(out, entry.span, entry.text);
    put(out, R"(,"key":)", entry.key);
    if (books_ == Books::several) {
      put(out, R"(,"book":)", volume().name);
      if (const auto year = volume().metadata.year) put(out, R"(,"year":)", *year);
    }
    put_people(out, volume().links_of(entry));
    const std::string_view printed = volume().printed_page(entry);
    if (!printed.empty()) put(out, R"(,"printed_page":)", printed);
    put(out, R"(,"confidence":)", entry.confidence);
    if (!entry.section.empty()) put(out, R"(,"section":)", entry.section);
    if (!entry.parent_key.empty()) put(out, R"(,"parent":)", entry.parent_key);
    if (entry.heading) out += R"(,"heading":true)";
    if (entry.answered) out += R"(,"answered":true)";
    if (entry.unchecked_section) out += R"(,"unchecked_section":true)";
    put_fields(out, R"(,"fields":)", entry.fields, volume());
    if (!entry.inherited.empty()) put_fields(out, R"(,"inherited":)", entry.inherited, volume());
    out += "}\n";
  }

  Books books_;
};

}  // namespace

std::unique_ptr<VolumeWriter> jsonl_writer(io::Sink& sink, Books books) {
  return std::make_unique<JsonlWriter>(sink, books);
}

std::string question_to_json(text::Range range, std::span<const text::Field> suggestion,
                             const text::Document& document) {
  std::string out;
  open_span(out, document.span(range), document.slice(range));
  out += R"(,"fields":[)";
  for (const text::Field& field : suggestion) {
    const text::Span span = document.span(field.range);
    open_field(out, {.label = field.label,
                     .page = span.start.page,
                     .start = span.start.offset,
                     .end = span.end.offset,
                     .text = document.slice(field.range),
                     .reading = field.reading});
    out += '}';
  }
  return out + "]}";
}

std::string answers_to_jsonl(std::span<const text::Record> records,
                             const text::Document& document) {
  std::string out;
  for (const text::Record& record : records) {
    out.append(question_to_json(record.range, record.fields, document)) += '\n';
  }
  return out;
}

}  // namespace listreader::formats
