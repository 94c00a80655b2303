#include <algorithm>
#include <set>

#include "form/label.hpp"
#include "formats/decision_details.hpp"
#include "formats/json_members.hpp"
#include "formats/work_file.hpp"
#include "io/json_depth.hpp"
#include "text/printable.hpp"
#include "text/unicode.hpp"

namespace listreader::formats {
namespace {

constexpr int kWorkVersion = 1;
constexpr std::size_t kMaxWorkDepth = 32;
constexpr int kLargestPage = 1'000'000;
constexpr int kLargestOffset = 100'000'000;

text::Span span_at(const Json& object) {
  const auto numbers = list_at(object, "span").get<std::vector<std::int64_t>>();
  const auto position = [&](std::size_t at) {
    if (numbers.size() != 4 || numbers[at] < 1 || numbers[at] > kLargestPage ||
        numbers[at + 1] < 0 || numbers[at + 1] > kLargestOffset) {
      throw io::Error("\"span\" is not a page, an offset, a page and an offset");
    }
    return text::Position{static_cast<int>(numbers[at]), static_cast<int>(numbers[at + 1])};
  };
  if (position(2) < position(0)) throw io::Error("\"span\" ends before it starts");
  return {position(0), position(2)};
}

std::string plain_label(const std::string& written) {
  return form::format_label(form::parse_label(written));
}

text::Record record_in(const Json& object, const std::u32string& quote) {
  text::Record record{{0, static_cast<text::Offset>(quote.size())}};
  text::Offset taken = 0;
  for (const Json& each : list_at(object, "fields")) {
    const text::Range range{static_cast<text::Offset>(number_at(each, "start")),
                            static_cast<text::Offset>(number_at(each, "end"))};
    const std::string label = plain_label(text_at(each, "label"));
    if (range.begin < taken || range.begin >= range.end || range.end > quote.size() ||
        text::to_utf8(quote.substr(range.begin, range.size())) != text_at(each, "text")) {
      throw io::Error("the text of {} is not at its place in the quote", label);
    }
    record.fields.push_back({label, range, 1, text_at(each, "reading")});
    taken = range.end;
  }
  return record;
}

SavedDecision decision_in(const Json& object) {
  SavedDecision decision{
      text_at(object, "book"),
      {text_at(object, "kind"), text_at(object, "text_digest"), span_at(object)}};
  auto& [kind, text_digest, span, anchored, detail] = decision.given;
  if (kind != align::kAnswer && kind != align::kSection && kind != align::kVerdict) {
    throw io::Error("this release knows no kind {}", text::in_quotes(kind));
  }
  anchored.anchor = {text_at(object, "quote"), text_at(object, "prefix"),
                     text_at(object, "suffix")};
  anchored.record = record_in(object, text::to_code_points(anchored.anchor.quote));
  const bool is_border = kind == align::kSection;
  if (text_digest.empty() || anchored.anchor.quote.empty() != is_border ||
      (span.start == span.end) != is_border) {
    throw io::Error("its text_digest, span and quote do not fit its kind");
  }
  if (is_border) detail = to_json(read_section_detail(object.at("detail").dump()));
  if (kind == align::kVerdict) detail = to_json(read_verdict_detail(object.at("detail").dump()));
  for (const Json& label : list_at(object, "unasked_labels")) {
    decision.unasked_labels.push_back(plain_label(storable(label, "unasked_labels")));
  }
  return decision;
}

SavedBook book_in(const Json& object) {
  SavedBook book{.name = text_at(object, "name"),
                 .metadata = {text_at(object, "title"), std::nullopt, text_at(object, "place"),
                              text_at(object, "language"), text_at(object, "source"),
                              text_at(object, "licence")},
                 .method = text_at(object, "method"),
                 .text_digest = text_at(object, "text_digest"),
                 .edition = std::clamp(number_at(object, "edition", 1), 1, kLargestPage)};
  if (member(object, "year") != nullptr) book.metadata.year = number_at(object, "year");
  if (const Json* conflate = member(object, "conflate_lower_case")) {
    book.conflate_lower_case = conflate->get<bool>();
  }
  for (const Json& keyed : list_at(object, "keys")) {
    const std::string key = text_at(keyed, "key");
    if (!key.starts_with('p') || key.find_first_not_of("pe-0123456789") != std::string::npos) {
      throw io::Error("{} is not a record's key", text::in_quotes(key));
    }
    book.keys[key] = span_at(keyed);
  }
  const Json texts = object.value("earlier_texts", Json::object());
  for (const auto& [digest, pages] : texts.items()) {
    std::vector<text::Page> checked;
    for (const Json& page : pages) {
      checked.push_back({book.earlier_texts[digest].emplace_back(storable(page, "earlier_texts"))});
    }
    if (align::digest_of_text(checked) != digest) throw io::Error("an earlier text is altered");
  }
  return book;
}

SavedIdentifier identifier_in(const Json& object) {
  return {text_at(object, "person"), text_at(object, "book"), text_at(object, "key"),
          text_at(object, "object")};
}

template <typename Item>
std::vector<Item> items_at(const Json& root, const char* key, Item (*read)(const Json&)) {
  std::vector<Item> items;
  for (const Json& object : list_at(root, key)) {
    try {
      items.push_back(read(object));
    } catch (const io::Error& error) {
      throw error.within(fmt::format("item {} of \"{}\"", items.size() + 1, key));
    } catch (const Json::exception&) {
      throw io::Error("item {} of \"{}\" has a part that is missing or of the wrong type",
                      items.size() + 1, key);
    }
  }
  return items;
}

WorkFile work_in(const Json& root) {
  WorkFile work{text_at(root, "series"), text_at(root, "form"), items_at(root, "books", book_in),
                items_at(root, "decisions", decision_in)};
  if (const Json* decided = member(root, "values_and_people"))
    add_decisions(work.series_decisions, *decided);
  if (member(root, "people") != nullptr) work.identifiers = items_at(root, "people", identifier_in);
  std::set<std::string> names;
  for (const SavedBook& book : work.books) names.insert(book.name);
  if (names.empty() || names.size() < work.books.size()) {
    throw io::Error("\"books\" is empty, or has a name twice");
  }
  for (const SavedDecision& decision : work.decisions) {
    if (!names.contains(decision.book)) {
      throw io::Error("\"books\" lacks {}", text::in_quotes(decision.book));
    }
  }
  return work;
}

}  // namespace

bool is_work_file(std::string_view content) {
  return content.find("\"listreader_work\":") != std::string_view::npos;
}

WorkFile read_work_file(std::string_view content, std::string_view file_name) {
  const Json root =
      io::json_depth(content) > kMaxWorkDepth ? Json() : Json::parse(content, nullptr, false);
  const Json* version = member(root, "listreader_work");
  if (version == nullptr || !version->is_number()) {
    throw io::Error("{}: this file of saved work is cut short or damaged; use another copy",
                    file_name);
  }
  if (*version != kWorkVersion) {
    throw io::Error("{}: this work was saved by a newer release; upgrade listreader", file_name);
  }
  try {
    return work_in(root);
  } catch (const io::Error& error) {
    throw io::Error("{}: {}; use the file as it was saved", file_name,
                    text::on_one_line(error.what()));
  }
}

}  // namespace listreader::formats
