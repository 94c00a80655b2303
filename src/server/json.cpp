#include "server/json.hpp"

#include <algorithm>

#include "io/charset.hpp"
#include "io/json_depth.hpp"
#include "io/progress.hpp"
#include "server/remedies.hpp"

namespace listreader::server {
namespace {

constexpr std::uint64_t kMaxMessageBytes = 8 << 20;
constexpr std::size_t kMaxMessageDepth = 128;

std::string body_of(const Request& request) {
  io::StringSink body;
  request.read_body(body, kMaxMessageBytes);
  return body.content();
}

// A file's name in a message may be any bytes.
std::string as_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string as_line(const Json& value) { return as_text(value) + '\n'; }

}  // namespace

Message::Message(Json object) : object_(std::move(object)) {
  if (!object_.is_object()) throw Refusal(400, "the request is not a JSON object; reload the page");
}

Message::Message(const Request& request) : Message(parse(body_of(request))) {}

Message Message::parse(std::string_view content) {
  if (io::json_depth(content) > kMaxMessageDepth) {
    throw Refusal(400, "the request is nested over {} deep; flatten it", kMaxMessageDepth);
  }
  return Message(Json::parse(content, nullptr, false));
}

bool Message::has(const char* key) const {
  return object_.contains(key) && !object_[key].is_null();
}

const Json& Message::member(const char* key, Json::value_t type) const {
  if (has(key) && object_[key].type() == type) return object_[key];
  throw Refusal(400, "\"{}\" is missing from the request, or of the wrong type; reload the page",
                key);
}

std::string Message::text(const char* key) const {
  return has(key) ? io::normalize(member(key, Json::value_t::string).get<std::string>()) : "";
}

std::int64_t Message::number(const char* key) const {
  return member(key, Json::value_t::number_unsigned).get<std::int64_t>();
}

bool Message::flag(const char* key) const {
  return has(key) && member(key, Json::value_t::boolean).get<bool>();
}

Message Message::object(const char* key) const {
  return Message(member(key, Json::value_t::object));
}

std::vector<Message> Message::objects(const char* key) const {
  std::vector<Message> messages;
  if (!has(key)) return messages;
  for (const Json& item : member(key, Json::value_t::array)) messages.push_back(Message(item));
  return messages;
}

std::vector<std::string> Message::texts(const char* key) const {
  std::vector<std::string> texts;
  if (!has(key)) return texts;
  for (const Json& item : member(key, Json::value_t::array)) {
    texts.push_back(Message(Json{{key, item}}).text(key));
  }
  return texts;
}

text::Range Message::range(const text::Document& document) const {
  const auto position = [&](const char* page, const char* offset) {
    return text::Position{static_cast<int>(number(page)), static_cast<int>(number(offset))};
  };
  return checked_range(document, {position("page", "start"),
                                  position(has("end_page") ? "end_page" : "page", "end")});
}

Response json_response(const Json& value) { return {"application/json", as_line(value)}; }

ObjectWriter& ObjectWriter::add(std::string_view key, const Json& value) {
  return add_written(key, as_text(value));
}

ObjectWriter& ObjectWriter::add_written(std::string_view key, std::string_view json) {
  members_ += fmt::format("{}\"{}\":{}", members_.empty() ? "" : ",", key, json);
  return *this;
}

std::string as_array(std::string json_lines) {
  if (!json_lines.empty()) json_lines.pop_back();
  std::ranges::replace(json_lines, '\n', ',');
  return '[' + json_lines + ']';
}

Response job_response(std::function<Json()> work, std::function<std::string(std::string)> reword) {
  const auto run = [work = std::move(work), reword = std::move(reword)](io::Sink& sink) {
    const io::ProgressListener listener(
        [&](const std::string& step, std::size_t done, std::size_t total) {
          sink.write(as_line({{"step", reword(step)}, {"done", done}, {"total", total}}));
        });
    Json outcome;
    try {
      outcome = {{"result", work()}};
    } catch (const std::exception& error) {
      outcome = {{"error", reword(explain(error))}};
    }
    sink.write(as_line(outcome));
  };
  return {.media_type = "application/x-ndjson", .stream = run};
}

Json span_json(text::Span span) {
  return {{"page", span.start.page},
          {"start", span.start.offset},
          {"end_page", span.end.page},
          {"end", span.end.offset}};
}

text::Range checked_range(const text::Document& document, text::Span span) {
  if (document.holds(span)) return document.range(span);
  throw Refusal(400, "that place is not in the book, which has {} pages; choose another",
                document.page_count());
}

}  // namespace listreader::server
