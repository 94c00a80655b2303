#include <nlohmann/json.hpp>

#include "formats/work_file.hpp"
#include "text/unicode.hpp"

namespace listreader::formats {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson numbers_of(text::Span span) {
  return {span.start.page, span.start.offset, span.end.page, span.end.offset};
}

OrderedJson book_to_json(const SavedBook& book) {
  const text::Metadata& about = book.metadata;
  OrderedJson object{{"name", book.name},      {"title", about.title},
                     {"place", about.place},   {"language", about.language},
                     {"source", about.source}, {"licence", about.licence},
                     {"method", book.method},  {"text_digest", book.text_digest},
                     {"edition", book.edition}};
  if (about.year) object["year"] = *about.year;
  if (book.conflate_lower_case) object["conflate_lower_case"] = *book.conflate_lower_case;
  for (const auto& [key, span] : book.keys) {
    object["keys"].push_back({{"key", key}, {"span", numbers_of(span)}});
  }
  for (const auto& [digest, pages] : book.earlier_texts) object["earlier_texts"][digest] = pages;
  return object;
}

OrderedJson decision_to_json(const SavedDecision& decision) {
  const auto& [kind, text_digest, span, anchored, detail] = decision.given;
  OrderedJson object{{"book", decision.book},           {"kind", kind},
                     {"text_digest", text_digest},      {"span", numbers_of(span)},
                     {"quote", anchored.anchor.quote},  {"prefix", anchored.anchor.prefix},
                     {"suffix", anchored.anchor.suffix}};
  const std::u32string quote = text::to_code_points(anchored.anchor.quote);
  for (const text::Field& field : anchored.record.fields) {
    OrderedJson written{
        {"label", field.label},
        {"start", field.range.begin},
        {"end", field.range.end},
        {"text", text::to_utf8(quote.substr(field.range.begin, field.range.size()))}};
    if (!field.reading.empty()) written["reading"] = field.reading;
    object["fields"].push_back(std::move(written));
  }
  if (!decision.unasked_labels.empty()) object["unasked_labels"] = decision.unasked_labels;
  if (auto parsed = OrderedJson::parse(detail); !parsed.empty()) {
    object["detail"] = std::move(parsed);
  }
  return object;
}

OrderedJson identifier_to_json(const SavedIdentifier& each) {
  return {{"person", each.person}, {"book", each.book}, {"key", each.key}, {"object", each.object}};
}

// An item on each line, so that two files can be compared.
template <typename Item>
std::string as_list(const std::vector<Item>& items, OrderedJson (*to_json)(const Item&)) {
  std::string list = "[";
  for (const Item& item : items) list += (list.size() > 1 ? ",\n" : "\n") + to_json(item).dump();
  return list + "\n]";
}

}  // namespace

std::string write_work_file(const WorkFile& work) {
  return "{\"listreader_work\":1,\n\"series\":" + OrderedJson(work.series).dump() +
         ",\n\"form\":" + OrderedJson(work.form).dump() +
         ",\n\"decisions\":" + as_list(work.decisions, decision_to_json) +
         (work.series_decisions.size() == 0
              ? ""
              : ",\n\"values_and_people\":" + to_json(work.series_decisions)) +
         (work.identifiers.empty()
              ? ""
              : ",\n\"people\":" + as_list(work.identifiers, identifier_to_json)) +
         ",\n\"books\":" + as_list(work.books, book_to_json) + "}\n";
}

}  // namespace listreader::formats
