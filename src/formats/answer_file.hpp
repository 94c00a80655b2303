// Answers and gold labels as users give them: JSON Lines or in-line tags.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "form/form.hpp"
#include "text/document.hpp"
#include "text/record.hpp"

namespace listreader::formats {

/// What a file comes to once its later lines have replaced or withdrawn earlier ones.
struct AnswerFile {
  std::vector<text::Record> records;  // in the order of the file, not overlapping
  std::vector<text::Range>
      withdrawn;  // stored answers that overlap these go, before the others come
};

/// From normalized text (io::to_text), in either format. Everything is checked against the
/// document and, if it is declared, the form; errors give `file_name` and the line.
AnswerFile read_answers(std::string_view content, std::string_view file_name,
                        const text::Document& document, const form::Form& form);

/// Likewise, from a list of what the lines of JSON would hold. Errors give no place.
AnswerFile answers_from_json(const nlohmann::json& objects, const text::Document& document,
                             const form::Form& form);

/// Whether a file that starts so holds answers or saved work, and is not an export of records.
bool holds_users_work(std::string_view start);

/// JSON Lines that read_answers() takes.
std::string answers_to_jsonl(std::span<const text::Record> records, const text::Document& document);

/// One JSON object, without a line end: a span with its text and fields. It is a valid answer too.
std::string question_to_json(text::Range range, std::span<const text::Field> suggestion,
                             const text::Document& document);

}  // namespace listreader::formats
