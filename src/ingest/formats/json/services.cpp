#include "ingest/formats/json/services.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "ingest/names.hpp"
#include "io/json_depth.hpp"
#include "io/strings.hpp"

namespace listreader::ingest {
namespace {

constexpr std::size_t kMaxJsonDepth = 100;

// One value, a list of them, or one on each line.
std::vector<Json> results_in(std::string content, const Input& input) {
  if (io::json_depth(content) > kMaxJsonDepth) {
    throw io::Error("{}: nested over {} deep; check that this is an OCR file", input.name,
                    kMaxJsonDepth);
  }
  std::vector<Json> results;
  for (std::istringstream stream(std::move(content)); !(stream >> std::ws).eof();) {
    stream >> results.emplace_back();
  }
  if (results.size() != 1 || !results[0].is_array()) return results;
  return std::move(results[0].get_ref<Json::array_t&>());
}

float bounded(double number) {
  constexpr double kLargest = 1e8;
  return static_cast<float>(std::clamp(number, -kLargest, kLargest));
}

template <typename Action>
auto reporting_bad_json(const Input& input, Action action) {
  try {
    return action();
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    if (cause.find("end of input") < cause.size() || cause.find("closing quote") < cause.size()) {
      throw io::Error("{}: the JSON is cut short; get a whole copy", input.name);
    }
    throw io::Error("{}: bad JSON, {}; use the file as the service wrote it", input.name,
                    to_printable(cause.substr(cause.find(' ') + 1, 200)));
  }
}

}  // namespace

const Json& member(const Json& object, std::string_view name) {
  static const Json kNothing;
  if (const auto found = object.find(name); found != object.end()) return *found;
  std::string snake;
  for (const char byte : name) {
    if (io::lower_byte(byte) != byte && !snake.empty()) snake += '_';
    snake += io::lower_byte(byte);
  }
  const auto found = object.find(snake);
  return found == object.end() ? kNothing : *found;
}

std::span<const Json> list_at(const Json& object, std::string_view name) {
  const Json& list = member(object, name);
  if (list.is_null()) return {};
  return list.get_ref<const Json::array_t&>();
}

std::string string_at(const Json& object, std::string_view name) {
  const Json& value = member(object, name);
  return value.is_null() ? "" : value.get<std::string>();
}

float number_at(const Json& object, std::string_view name) {
  const Json& value = member(object, name);
  return value.is_null() ? 0 : bounded(value.get<double>());
}

text::Box box_round(std::span<const Json> polygon, float x_scale, float y_scale) {
  std::vector<float> xs;
  std::vector<float> ys;
  for (const Json& each : polygon) {
    if (each.is_number()) {
      (xs.size() == ys.size() ? xs : ys).push_back(bounded(each.get<double>()));
    } else {
      xs.push_back(number_at(each, "x"));
      ys.push_back(number_at(each, "y"));
    }
  }
  if (ys.empty()) return {};
  const auto [left, right] = std::ranges::minmax(xs);
  const auto [top, bottom] = std::ranges::minmax(ys);
  return {left * x_scale, top * y_scale, right * x_scale, bottom * y_scale};
}

std::vector<Line> lines_of(std::string_view text, std::span<const Word> words) {
  const auto is_glued = [](std::string_view rest) {
    return rest.empty() || !io::is_white(rest[0]);
  };
  std::vector<Line> lines;
  while (!text.empty()) {
    std::vector<Word>& line = lines.emplace_back().words;
    std::string_view rest = io::take_until(text, '\n');
    for (; !words.empty() && io::trim(rest).starts_with(words[0].text); words = words.subspan(1)) {
      line.push_back({words[0].text, words[0].box, is_glued(rest)});
      rest = io::trim(rest).substr(words[0].text.size());
    }
    if (!rest.empty()) line.push_back({std::string(rest), {}, is_glued(rest)});
  }
  return lines;
}

void check_no_failure(const Json& result, const Input& input) {
  std::string failure = string_at(member(result, "error"), "message");
  for (const char* key : {"status", "JobStatus"}) {
    const Json& status = member(result, key);
    if (status.is_string() && is_among(status.get<std::string>(),
                                       " failed running notstarted in_progress partial_success ")) {
      failure += (failure.empty() ? "" : ", ") + status.get<std::string>();
    }
  }
  if (failure.empty()) return;
  throw io::Error("{}: the OCR service did not finish ({}); run it again", input.name,
                  to_printable(failure.substr(0, 200)));
}

void refuse_json(const Input& input) {
  throw io::Error(
      "{}: this JSON is not the result of Google Vision, Amazon Textract, Azure or olmOCR; give "
      "one of those, or the text itself",
      input.name);
}

std::vector<Leaf> read_ocr_json(const Input& input) {
  return reporting_bad_json(input, [&] {
    Leaves leaves(input);
    const std::vector<Json> results = results_in(input.read_text(kMaxWholeFileBytes), input);
    for (const Json& result : results) check_no_failure(result, input);
    if (add_textract_pages(results, leaves)) return leaves.take();
    for (const Json& result : results) {
      if (!add_vision_pages(result, leaves) && !add_olmocr_pages(result, leaves) &&
          !add_azure_pages(result, leaves)) {
        refuse_json(input);
      }
    }
    return leaves.take();
  });
}

std::vector<NamedFile> split_olmocr_results(const Input& input) {
  return reporting_bad_json(input, [&] {
    std::vector<NamedFile> files;
    for (const Json& result : results_in(input.read_text(kMaxWholeFileBytes), input)) {
      const std::string source = string_at(member(result, "metadata"), "Source-File");
      files.push_back({stem_of(last_part_of(source)), result.dump()});
    }
    return files;
  });
}

}  // namespace listreader::ingest
