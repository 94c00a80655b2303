#include "store/packed_entries.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "io/error.hpp"
#include "io/strings.hpp"
#include "store/values.hpp"
#include "text/boxes.hpp"

namespace listreader::store {
namespace {

using entries::EntryField;

// One of the numbers in a field's code.
struct Bits {
  int shift;
  int most;

  std::int64_t with(std::int64_t code, int number) const {
    return (code & ~(std::int64_t{most} << shift)) | std::int64_t{number} << shift;
  }
  int of(std::int64_t code) const { return static_cast<int>(code >> shift & most); }
};

constexpr Bits kNumberBits{50, 16383};
constexpr Bits kLabelBits{33, 131071};
constexpr Bits kConfidenceBits{23, 1023};
constexpr Bits kInheritedBit{22, 1};
constexpr Bits kFirstBits{8, 16383};
constexpr Bits kLengthBits{0, 255};

constexpr char kPartEnd = '\f';

// As every export writes it, so that a filter agrees with what is shown.
int thousandths(float confidence) { return static_cast<int>(std::round(confidence * 1000)); }
float from_thousandths(int number) { return static_cast<float>(number) / 1000; }

std::string edges_of(std::span<const text::Box> boxes) {
  std::vector<float> edges;
  for (const text::Box& box : boxes) {
    edges.insert(edges.end(), {box.left, box.top, box.right, box.bottom});
  }
  return to_cell(edges).value_or("");
}

std::vector<text::Box> boxes_from(std::string_view cell) {
  std::vector<text::Box> boxes;
  std::vector<float> edges;
  if (!cell.empty()) parse_cell(cell, edges);
  for (std::size_t at = 0; at + 4 <= edges.size(); at += 4) {
    boxes.push_back({edges[at], edges[at + 1], edges[at + 2], edges[at + 3]});
  }
  return boxes;
}

void append_part(std::string& written, std::string_view part) {
  const auto start = std::ssize(written);
  written += part;
  std::replace(written.begin() + start, written.end(), kPartEnd, ' ');  // as typed in a reading
  written += kPartEnd;
}

void append_written(std::string& written, const EntryField& field) {
  for (const int number : {field.page, field.start, field.end}) {
    append_part(written, std::to_string(number));
  }
  append_part(written, field.text);
  append_part(written, field.value == field.text ? "" : '=' + field.value);
  append_part(written, field.reading);
  append_part(written, field.boxes.size() > 1 ? edges_of(field.boxes) : "");
}

std::string_view take_part(std::string_view& parts) { return io::take_until(parts, kPartEnd); }

void take_written(std::string_view& written, EntryField& field) {
  for (int* number : {&field.page, &field.start, &field.end}) {
    parse_cell(take_part(written), *number);
  }
  field.text = take_part(written);
  const std::string_view value = take_part(written);
  field.value = value.empty() ? field.text : value.substr(1);
  field.reading = take_part(written);
  field.boxes = boxes_from(take_part(written));
}

// Cuts UTF-8 by code points, quickest if the slices come in order.
class Slicer {
 public:
  explicit Slicer(std::string_view utf8) : utf8_(utf8) {}

  std::string_view slice(int start, int length) {
    const std::size_t begin = byte_of(start);
    return utf8_.substr(begin, byte_of(start + length) - begin);
  }

 private:
  std::size_t byte_of(int offset) {
    if (offset < offset_) *this = Slicer(utf8_);
    for (; offset_ < offset && byte_ < utf8_.size(); ++offset_) {
      ++byte_;
      while (byte_ < utf8_.size() && (utf8_[byte_] & 0xC0) == 0x80) ++byte_;
    }
    return byte_;
  }

  std::string_view utf8_;
  std::size_t byte_ = 0;
  int offset_ = 0;
};

bool is_slice(const EntryField& field, const entries::Entry& entry, Slicer& slicer) {
  const int first = field.start - entry.span.start.offset + 1;
  const int length = field.end - field.start;
  return field.page == entry.span.start.page && first >= 1 && first <= kFirstBits.most &&
         length >= 1 && length <= kLengthBits.most && field.value == field.text &&
         field.reading.empty() && field.boxes.size() <= 1 &&
         slicer.slice(first - 1, length) == field.text;
}

}  // namespace

void unpack_fields(const PackedFields& packed, std::span<const std::string> labels,
                   entries::Entry& entry) {
  entry.fields.clear();
  entry.inherited.clear();
  Slicer slicer(entry.text);
  std::string_view written = packed.written;
  std::string_view boxes = packed.boxes;
  for (const std::int64_t code : packed.codes) {
    EntryField& field =
        (kInheritedBit.of(code) != 0 ? entry.inherited : entry.fields).emplace_back();
    field.label = labels[kLabelBits.of(code)];
    field.confidence = from_thousandths(kConfidenceBits.of(code));
    if (const int length = kLengthBits.of(code); length > 0) {
      const int start = kFirstBits.of(code) - 1;
      field.page = entry.span.start.page;
      field.start = entry.span.start.offset + start;
      field.end = field.start + length;
      field.value = field.text = slicer.slice(start, length);
    } else {
      take_written(written, field);
    }
    const std::string_view box = take_part(boxes);
    if (field.boxes.empty()) field.boxes = boxes_from(box);
  }
}

std::vector<EntryField> written_fields(std::string_view written) {
  std::vector<EntryField> fields;
  while (!written.empty()) take_written(written, fields.emplace_back());
  return fields;
}

void PackedEntries::add(const entries::Entry& entry, const LabelNumbers& numbers) {
  const auto& [start, end] = entry.span;
  if (std::ssize(entry.fields) + std::ssize(entry.inherited) > kNumberBits.most) {
    throw io::Error("a record on page {} has more than {} fields; label it as several records",
                    start.page, kNumberBits.most);
  }
  Slicer slicer(entry.text);
  std::string written;
  std::string boxes;
  std::vector<std::int64_t> codes;
  codes.reserve(entry.fields.size() + entry.inherited.size());
  int written_count = 0;
  const auto add_field = [&](const EntryField& field, bool is_inherited) {
    std::int64_t code = kNumberBits.with(0, static_cast<int>(codes.size()) + 1);
    code = kConfidenceBits.with(code, thousandths(field.confidence));
    code = kInheritedBit.with(code, is_inherited ? 1 : 0);
    if (!is_inherited && is_slice(field, entry, slicer)) {
      code = kFirstBits.with(code, field.start - start.offset + 1);
      code = kLengthBits.with(code, field.end - field.start);
    } else {
      code = kFirstBits.with(code, written_count++);
      append_written(written, field);
    }
    digest_.write(field.label);
    digest_.write({reinterpret_cast<const char*>(&code), sizeof(code)});
    codes.push_back(kLabelBits.with(code, numbers.at(field.label)));
    if (!field.boxes.empty()) boxes += edges_of(std::array{text::enclosing(field.boxes)});
    boxes += kPartEnd;
  };
  for (const EntryField& field : entry.fields) add_field(field, false);
  for (const EntryField& field : entry.inherited) add_field(field, true);
  // Parts that are missing at the end count as empty.
  for (std::string* parts : {&written, &boxes}) parts->erase(parts->find_last_not_of(kPartEnd) + 1);

  const auto add_numbers = [&](const auto&... cells) {
    ((cells_.append(to_cell(cells).value_or("")) += '\0'), ...);
  };
  const auto add_texts = [&](const auto&... texts) { ((cells_.append(texts) += '\0'), ...); };
  const std::size_t row = cells_.size();
  add_numbers(start.page, start.offset, end.page, end.offset,
              from_thousandths(thousandths(entry.confidence)), entry.answered,
              entry.unchecked_section, entry.heading);
  add_texts(entry.key, entry.parent_key, entry.section, entry.text, written, boxes);
  digest_.add(cells().substr(row));
  add_numbers(codes);
  ++size_;
}

}  // namespace listreader::store
