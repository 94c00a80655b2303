#pragma once

#include <span>
#include <string>

#include "app/open_book.hpp"
#include "entries/entry.hpp"
#include "server/json.hpp"

namespace listreader::server {

/// The text round a range, from the page before to the page after but bounded in length, with its
/// boxes, its sections and the answers in it. `with_records` adds those of the latest run.
std::string passage_json(const app::OpenBook& book, text::Range range, bool with_records);

/// An array of the answers that lie within a range.
std::string answers_json(const app::OpenBook& book, text::Range window);

/// The answers that a message says its tab was shown.
std::vector<text::Record> seen_answers(const Message& message, const text::Document& document);

/// An array of records as they are exported.
std::string entries_json(std::span<const entries::Entry> records);

}  // namespace listreader::server
