#include "formats/answer_file.hpp"

#include <algorithm>

#include "form/label.hpp"
#include "formats/answer_builder.hpp"
#include "formats/work_file.hpp"
#include "io/error.hpp"
#include "text/printable.hpp"

namespace listreader::formats {
namespace {

void check_fields(text::Record& record, const text::Document& document) {
  std::ranges::stable_sort(record.fields, {}, &text::Field::range);
  const text::Field* before = nullptr;
  for (const text::Field& field : record.fields) {
    if (field.range.empty()) throw io::Error("{} is empty; leave the field out", field.label.str());
    if (!record.range.contains(field.range)) {
      throw io::Error("{} ({}) lies outside its record; widen the record's start and end",
                      field.label.str(), text::in_quotes(document.slice(field.range)));
    }
    if (before != nullptr && before->range.overlaps(field.range)) {
      throw io::Error("{} and {} overlap; give each character to one field at most",
                      before->label.str(), field.label.str());
    }
    if (!text::is_storable(field.reading)) {
      throw io::Error("the reading of {} holds a character that is not text; remove it",
                      field.label.str());
    }
    before = &field;
  }
}

/// Tagged text may open with a brace too, but then has a closing tag outside any JSON string.
bool is_inline(std::string_view content) {
  const std::size_t first = content.find_first_not_of(" \t\n\f");
  if (first == std::string_view::npos) return false;
  if (content[first] == '<') return true;
  return content.find("</") != std::string_view::npos &&
         content.find("\"start\"") == std::string_view::npos;
}

/// Its first line has cells, and is not JSON or XML.
bool is_table(std::string_view content) {
  const std::string_view line = content.substr(0, content.find('\n'));
  return !line.starts_with('[') && line.find_first_of("{<") == std::string_view::npos &&
         line.find_first_of(",;\t", line.find_first_not_of(" \t")) != std::string_view::npos &&
         (line.starts_with("key") || !is_inline(content));
}

}  // namespace

const std::string& AnswerBuilder::checked_label(const std::string& written) {
  if (const auto known = labels_.find(written); known != labels_.end()) return known->second;
  form::check_label(form_, written);
  return labels_[written] = form::format_label(form::parse_label(written));
}

AnswerBuilder::ByEnd::iterator AnswerBuilder::first_overlap(text::Range range) {
  const auto first = given_.upper_bound(range.begin);
  return first != given_.end() && first->second.record.range.overlaps(range) ? first : given_.end();
}

void AnswerBuilder::add(text::Record record, std::size_t line) {
  const text::Range range = record.range;
  if (range.empty()) throw io::Error("the record is empty; let it end after its start");
  check_fields(record, document_);
  const auto earlier = first_overlap(range);
  if (earlier != given_.end() && earlier->second.record.range != range) {
    throw io::Error("the record overlaps that of line {}; remove one, or move its start or end",
                    earlier->second.line);
  }
  given_[range.end] = {std::move(record), line, count_++};
}

void AnswerBuilder::withdraw(text::Range range) {
  if (range.empty()) throw io::Error("the span is empty; let it end after its start");
  for (auto each = first_overlap(range); each != given_.end(); each = first_overlap(range)) {
    given_.erase(each);
  }
  withdrawn_.push_back(range);
}

AnswerFile AnswerBuilder::finish() {
  std::vector<Given*> ordered;
  for (auto& [end, given] : given_) ordered.push_back(&given);
  std::ranges::sort(ordered, {}, &Given::order);
  AnswerFile file{.withdrawn = std::move(withdrawn_)};
  for (Given* given : ordered) file.records.push_back(std::move(given->record));
  return file;
}

AnswerFile read_answers(std::string_view content, std::string_view file_name,
                        const text::Document& document, const form::Form& form) {
  if (is_work_file(content)) {
    throw io::Error(io::Remedy::load_work, "{}: this is a file of saved work", file_name);
  }
  if (is_table(content)) {
    throw io::Error(
        "{}:1: a table (CSV) or untagged text cannot be answers, since it does not say where its "
        "fields are printed; export JSON Lines or in-line tags, and correct those",
        file_name);
  }
  AnswerBuilder answers(document, form);
  (is_inline(content) ? read_inline : read_jsonl)(content, file_name, answers);
  return answers.finish();
}

bool holds_users_work(std::string_view start) {
  const auto has = [&](std::string_view part) {
    return start.find(part) != std::string_view::npos;
  };
  if (is_work_file(start)) return true;
  if (has("\"fields\":")) return !has("\"key\":");
  // Tagged answers close a record, such as </Person>, round fields such as <Person.Name>.
  for (auto at = start.find("</"); at != std::string_view::npos; at = start.find("</", at + 1)) {
    const std::string_view tag = start.substr(at + 2, start.find('>', at) - at - 2);
    if (form::is_field_name(tag) && has(fmt::format("<{}.", tag))) return !has("<labelled-text");
  }
  return false;
}

}  // namespace listreader::formats
