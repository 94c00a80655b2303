// JSON in and out, for the routes alone.
#pragma once

#include <nlohmann/json.hpp>

#include "server/http.hpp"
#include "text/document.hpp"

namespace listreader::server {

using Json = nlohmann::json;

/// A JSON object that the page sent. A member of the wrong type is refused.
class Message {
 public:
  explicit Message(const Request& request);
  static Message parse(std::string_view content);

  /// Whether it is there and not null.
  bool has(const char* key) const;
  /// Normalized; empty if it is not there.
  std::string text(const char* key) const;
  std::int64_t number(const char* key) const;
  bool flag(const char* key) const;
  Message object(const char* key) const;
  /// Empty if it is not there.
  std::vector<Message> objects(const char* key) const;
  /// Normalized; empty if it is not there.
  std::vector<std::string> texts(const char* key) const;
  /// From page, start, end and, if it has one, end_page.
  text::Range range(const text::Document& document) const;
  /// For the modules that read such objects themselves.
  const Json& tree() const { return object_; }

 private:
  explicit Message(Json object);
  const Json& member(const char* key, Json::value_t type) const;

  Json object_;
};

Response json_response(const Json& value);

/// A JSON object, some of whose values other modules have written already.
class ObjectWriter {
 public:
  /// Keys are our own words, and need no escapes.
  ObjectWriter& add(std::string_view key, const Json& value);
  ObjectWriter& add_written(std::string_view key, std::string_view json);

  std::string text() const { return '{' + members_ + '}'; }
  Response response() const { return {"application/json", text() + '\n'}; }

 private:
  std::string members_;
};

/// From JSON Lines, each with its line end.
std::string as_array(std::string json_lines);

/// Runs `work` while lines of JSON go out: {"step", "done", "total"} as it advances, and then
/// {"result"} or {"error"}. The work stops at its next step if the browser goes away.
/// Steps and errors pass through `reword`.
Response job_response(std::function<Json()> work,
                      std::function<std::string(std::string)> reword = std::identity());

/// With the keys that answers have.
Json span_json(text::Span span);

/// Throws unless the document holds the span.
text::Range checked_range(const text::Document& document, text::Span span);

}  // namespace listreader::server
