#include "app/labelling/stored_sections.hpp"

#include <set>

#include "formats/decision_details.hpp"
#include "outline/sections.hpp"

namespace listreader::app {
namespace {

constexpr text::Offset kOpening = 120;  // characters by which a place is known in another text

using SectionsByStart = std::map<text::Position, store::Section>;

formats::SectionDetail detail_of(const store::Decision& section) {
  return formats::read_section_detail(section.given.detail);
}

// The texts that the user corrected the sections in. None if that may include today's.
std::vector<text::Document> other_texts_seen(store::Transaction& transaction,
                                             const std::string& book,
                                             const text::Document& document) {
  std::set<std::string> digests;
  for (const store::Decision& each : store::load_decisions(transaction, book, align::kSection)) {
    if (each.stands) digests.insert(each.given.text_digest);
  }
  if (digests.contains(align::digest_of_text(document.pages()))) return {};
  std::vector<text::Document> texts;
  for (const std::string& digest : digests) {
    std::optional<text::Document> earlier = store::load_earlier_text(transaction, book, digest);
    if (!earlier) return {};
    texts.push_back(*std::move(earlier));
  }
  return texts;
}

// Two stretches are tried, since one may be misread.
std::optional<text::Range> map_opening(const align::TextMap& map, text::Offset start,
                                       text::Offset end) {
  for (const text::Offset begin : {start, start + kOpening}) {
    if (begin >= end) break;
    if (const auto found = map.map(text::Range{begin, std::min(begin + kOpening, end)})) {
      return found;
    }
  }
  return std::nullopt;
}

// The first section of a copy that lacked the start of the book is now a later one: `found`.
void move_first(SectionsByStart& sections, const text::Section& found,
                const text::Document& document) {
  const text::Position start = document.position(found.range.begin);
  if (sections.empty() || sections.upper_bound(start) != std::next(sections.begin())) return;
  store::Section first = sections.extract(sections.begin()).mapped();
  first.start = start;
  if (first.title.empty()) first.title = found.title;
  sections[start] = std::move(first);
}

// Adds the found sections whose starts none of those texts has, as when they were cut copies.
void add_unseen_sections(SectionsByStart& sections, const text::Document& document,
                         std::span<const text::Document> seen) {
  const std::vector<text::Section> found = outline::find_sections(document);
  std::vector<text::Section> unseen = found;
  text::Offset first_seen = document.whole().end;
  for (const text::Document& earlier : seen) {
    const align::TextMap back(document, earlier);
    std::erase_if(unseen, [&](const text::Section& section) {
      return map_opening(back, section.range.begin, document.whole().end).has_value();
    });
    const auto opening = map_opening(align::TextMap(earlier, document), 0, earlier.whole().end);
    first_seen = std::min(first_seen, opening.value_or(text::Range{}).begin);
  }
  const bool has_new_start = !unseen.empty() && unseen.front().range.begin == 0;
  for (const text::Section& section : found) {
    if (has_new_start && section.range.begin > 0 && section.range.contains(first_seen)) {
      move_first(sections, section, document);
    }
  }
  for (const text::Section& section : unseen) {
    const text::Position start = document.position(section.range.begin);
    sections.try_emplace(start, store::Section{start, section.title});
  }
}

}  // namespace

std::vector<text::Section> place_sections(std::span<const store::Section> stored,
                                          const text::Document& document) {
  std::vector<text::Section> sections;
  for (const store::Section& section : stored) {
    const text::Offset start = sections.empty() ? 0 : document.offset(section.start);
    if (!sections.empty()) sections.back().range.end = start;
    sections.push_back({{start, document.whole().end},
                        section.title,
                        section.excluded,
                        section.record_type,
                        section.corrected});
  }
  return sections;
}

std::map<text::Position, store::Decision> section_decisions(store::Transaction& transaction,
                                                            const std::string& book) {
  std::map<text::Position, store::Decision> by_start;
  for (store::Decision& decision : store::load_decisions(transaction, book, align::kSection)) {
    if (!decision.stands || !decision.place || detail_of(decision).joined) {
      continue;
    }
    // Two meet where today's text lacks all of the first.
    store::Decision& holder = by_start[decision.place->start];
    if (holder.id == 0 || std::pair(order_of(holder), holder.given.span) <=
                              std::pair(order_of(decision), decision.given.span)) {
      holder = std::move(decision);
    }
  }
  return by_start;
}

void derive_sections(store::Transaction& transaction, const std::string& book,
                     const text::Document& document) {
  SectionsByStart by_start;
  for (const auto& [start, decision] : section_decisions(transaction, book)) {
    const formats::SectionDetail detail = detail_of(decision);
    by_start[start] = {start, detail.title, detail.excluded, detail.record_type, true};
  }
  if (by_start.empty()) {
    add_unseen_sections(by_start, document, {});
  } else if (const auto seen = other_texts_seen(transaction, book, document); !seen.empty()) {
    add_unseen_sections(by_start, document, seen);
  }
  std::vector<store::Section> sections;
  sections.reserve(by_start.size());
  for (auto& [start, section] : by_start) sections.push_back(std::move(section));
  store::replace_sections(transaction, book, sections);
}

double order_of(const store::Decision& section) { return detail_of(section).order; }

double order_after(store::Transaction& transaction, const std::string& book, double order) {
  double next = order + 2;
  for (const store::Decision& other : store::load_decisions(transaction, book, align::kSection)) {
    if (other.stands && order_of(other) > order) next = std::min(next, order_of(other));
  }
  return (order + next) / 2;
}

}  // namespace listreader::app
