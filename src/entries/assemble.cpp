// Records to entries, in time linear in the text.
#include "entries/assemble.hpp"

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <array>
#include <unordered_set>

#include "entries/carry_down.hpp"
#include "entries/listing.hpp"
#include "entries/turn_overs.hpp"
#include "io/error.hpp"
#include "text/boxes.hpp"
#include "text/characters.hpp"
#include "text/unicode.hpp"
#include "values/value_cleaner.hpp"

namespace listreader::entries {
namespace {

/// What is left of the confidence in a section that the user has not seen, by Coverage.
constexpr std::array kTrustInRecords{0.3F, 0.7F, 1.0F};
constexpr std::array kTrustInFields{0.6F, 0.9F, 1.0F};

/// One half of a field that a page break cuts, with its hyphen even if the label left that out.
std::u32string half_before_break(const text::Document& document, text::Range range) {
  const std::u32string_view next = document.characters().substr(range.end, 2);
  if (next.size() == 2 && text::is_hyphen(next[0]) && text::is_line_end(next[1])) ++range.end;
  return std::u32string(document.characters(range));
}

std::string joined_value(const Listing& listing, std::span<const Fact> parts) {
  std::u32string printed;
  for (const Fact& part : parts) {
    if (&part != parts.data() && !part.reading.empty() && part.reading == (&part)[-1].reading) {
      continue;
    }
    if (!part.reading.empty()) {
      printed += text::to_code_points(part.reading);
    } else if (&part == &parts.back()) {
      printed += listing.document.characters(part.range);
    } else {
      printed += half_before_break(listing.document, part.range);
    }
    printed += U'\n';
  }
  return listing.cleaner.clean(printed);
}

/// The parts of a field that page breaks cut all have its whole value.
void join_across_pages(Listing& listing) {
  for (const Item& item : listing.items) {
    for (std::span<Fact> rest = item.entry->fields; !rest.empty();) {
      std::size_t count = 1;
      while (count < rest.size() && listing.continues(rest[count - 1], rest[count])) ++count;
      const std::span<Fact> parts = rest.first(count);
      rest = rest.subspan(count);
      if (count == 1) continue;
      listing.set_value(parts[0], joined_value(listing, parts));
      for (Fact& part : parts) part.value = parts[0].value;
    }
  }
}

/// The printed ones, and then the carried ones.
std::array<std::span<Fact>, 2> facts_of(Draft& entry) { return {entry.fields, entry.inherited}; }

void mark_answered(const Listing& listing, std::span<const text::Answer> answers) {
  for (const text::Answer& answer : answers) {
    const auto item = std::ranges::lower_bound(listing.items, answer.record.range, {},
                                               [](const Item& each) { return each.record->range; });
    if (item != listing.items.end() && item->record->range == answer.record.range) {
      item->entry->answered = true;
    }
  }
}

/// An answer that only names a heading, or no record, does not say what a section's records mean.
void flag_unchecked_sections(const Listing& listing, std::span<const text::Section> sections,
                             std::span<const methods::Coverage> coverage) {
  for (const std::span<const Item> run : listing.by_section()) {
    const auto checks = [](const Item& item) {
      return item.entry->answered && !item.entry->heading;
    };
    if (run.front().section == nullptr || std::ranges::any_of(run, checks)) continue;
    const auto covered = coverage.empty() ? methods::Coverage::none
                                          : coverage[run.front().section - sections.data()];
    if (covered == methods::Coverage::series) continue;
    for (const Item& item : run) {
      Draft& entry = *item.entry;
      if (entry.answered) continue;
      entry.unchecked_section = true;
      entry.confidence *= kTrustInRecords.at(static_cast<std::size_t>(covered));
      for (const std::span<Fact> facts : facts_of(entry)) {
        for (Fact& fact : facts)
          fact.confidence *= kTrustInFields.at(static_cast<std::size_t>(covered));
      }
    }
  }
}

/// Each once, in the order in which they come.
class LabelList {
 public:
  void add(text::Interned label) {
    if (seen_.insert(&label.str()).second) labels_.push_back(label.str());
  }
  std::vector<std::string> take() { return std::move(labels_); }

 private:
  std::unordered_set<const std::string*> seen_;
  std::vector<std::string> labels_;
};

form::Schema schema_for(const form::Form& form, std::span<const text::Record> records) {
  LabelList labels;
  for (const text::Record& record : form.declared ? records.first(0) : records) {
    for (const text::Field& field : record.fields) labels.add(field.label);
  }
  return form::Schema(form, labels.take());
}

/// A wrong fact mostly stands in the place of a right one.
double estimate_accuracy(const Listing& listing, double missed) {
  double right = 0;
  double given = 0;
  for (const Item& item : listing.items) {
    if (item.entry->heading) continue;
    for (const std::span<const Fact> facts : facts_of(*item.entry)) {
      for (const Fact& fact : facts) right += fact.confidence;
      given += static_cast<double>(facts.size());
    }
  }
  return 2 * right / std::max(2 * given + missed, 1.0);
}

void set_text(std::string& text, const text::Document& document, text::Range range) {
  text.clear();
  text::append_utf8(text, document.characters(range));
}

/// With their texts, values and boxes. `page` is where they most likely are.
void spell_out(const Listing& listing, std::span<const Fact> facts, int page,
               std::vector<EntryField>& fields) {
  const text::Document& document = listing.document;
  fields.resize(facts.size());
  for (std::size_t at = 0; at < facts.size(); ++at) {
    const Fact& fact = facts[at];
    if (!document.page_range(page).contains(fact.range.begin))
      page = document.position(fact.range.begin).page;
    EntryField& field = fields[at];
    field.label = fact.label.str();
    field.page = page;
    field.start = static_cast<int>(fact.range.begin - document.page_range(page).begin);
    field.end = field.start + static_cast<int>(fact.range.size());
    set_text(field.text, document, fact.range);
    field.value = listing.value_of(fact);
    field.reading = fact.reading.str();
    field.confidence = fact.confidence;
    field.boxes = text::line_boxes(document, page, field.start, field.end);
  }
}

}  // namespace

std::string default_key(text::Position start) {
  return fmt::format("p{}-{}", start.page, start.offset);
}

struct Assembler::State {
  State(const text::Document& document, const form::Form& form,
        std::span<const text::Section> sections, methods::Extraction found)
      : extraction(std::move(found)),
        schema(schema_for(form, extraction.records)),
        listing(document, schema, cleaner, sections, extraction.records) {}

  std::string key_of(const Item& item) const {
    return keys.empty() ? default_key(listing.document.position(item.record->range.begin))
                        : keys[&item - listing.items.data()];
  }

  /// Its strings keep their room from one item to the next.
  void fill(const Item& item, Entry& entry) const {
    const Draft& draft = *item.entry;
    entry.key = key_of(item);
    entry.span = listing.document.span(item.record->range);
    set_text(entry.text, listing.document, item.record->range);
    spell_out(listing, draft.fields, entry.span.start.page, entry.fields);
    spell_out(listing, draft.inherited, entry.span.start.page, entry.inherited);
    entry.parent_key = draft.parent == nullptr ? "" : key_of(*draft.parent);
    entry.section = item.section == nullptr ? std::string_view() : item.section->title;
    entry.confidence = draft.confidence;
    entry.heading = draft.heading;
    entry.answered = draft.answered;
    entry.unchecked_section = draft.unchecked_section;
  }

  methods::Extraction extraction;
  form::Schema schema;
  values::ValueCleaner cleaner{U""};  // it reads the book while the dittos are found
  Listing listing;
  std::optional<double> estimated_accuracy;
  std::vector<std::string> keys;  // by item; empty if all have their default ones
};

Assembler::Assembler(const text::Document& document, const form::Form& form,
                     std::span<const text::Section> sections, std::span<const text::Answer> answers,
                     methods::Extraction extraction)
    : state_(std::make_unique<State>(document, form, sections, std::move(extraction))) {
  Listing& listing = state_->listing;
  const methods::Extraction& found = state_->extraction;
  mark_answered(listing, answers);
  mark_headings(listing);
  std::vector<Ditto> dittos;
  // Dittos are found in the records, and the other steps change only the drafts' facts.
  tbb::parallel_invoke([&] { dittos = find_dittos(listing); },
                       [&] {
                         state_->cleaner = values::ValueCleaner(document.characters());
                         join_across_pages(listing);
                         add_turn_overs(listing);
                       });
  const double lacking = carry_down(listing, std::move(dittos), found.unlikely_headings);
  link_sub_lists(listing);
  if (sections.size() > 1) flag_unchecked_sections(listing, sections, found.coverage);
  if (found.missed_fields)
    state_->estimated_accuracy = estimate_accuracy(listing, *found.missed_fields + lacking);
}

Assembler::Assembler(Assembler&&) noexcept = default;
Assembler::~Assembler() = default;

std::size_t Assembler::size() const { return state_->listing.items.size(); }

std::size_t Assembler::count_fields() const {
  std::size_t count = 0;
  for (const Item& item : state_->listing.items) count += item.labels.size();
  return count;
}

std::vector<std::string> Assembler::labels() const {
  LabelList labels;
  for (const Item& item : state_->listing.items) {
    for (const std::span<const Fact> facts : facts_of(*item.entry)) {
      for (const Fact& fact : facts) labels.add(fact.label);
    }
  }
  return labels.take();
}

std::optional<double> Assembler::estimated_accuracy() const { return state_->estimated_accuracy; }

void Assembler::set_keys(const std::function<std::string(text::Span)>& key_at) {
  state_->keys.clear();
  for (const Item& item : state_->listing.items)
    state_->keys.push_back(key_at(state_->listing.document.span(item.record->range)));
}

Assembler::Brief Assembler::brief(std::size_t at) const {
  const Item& item = state_->listing.items[at];
  return {item.record, item.entry->heading, item.entry->answered, item.entry->unchecked_section};
}

void Assembler::for_each(std::size_t first, std::size_t end,
                         const std::function<void(const Entry&)>& take) const {
  Entry entry;
  for (std::size_t at = first; at < end; ++at) {
    state_->fill(state_->listing.items[at], entry);
    take(entry);
  }
}

Entry Assembler::entry(std::size_t at) const {
  Entry made;
  state_->fill(state_->listing.items[at], made);
  return made;
}

Assembly assemble_entries(const text::Document& document, const form::Form& form,
                          std::span<const text::Section> sections,
                          std::span<const text::Answer> answers, methods::Extraction extraction) {
  const Assembler assembler(document, form, sections, answers, std::move(extraction));
  std::vector<Entry> entries(assembler.size());
  tbb::parallel_for(std::size_t{0}, entries.size(),
                    [&](std::size_t at) { entries[at] = assembler.entry(at); });
  return {std::move(entries), assembler.estimated_accuracy()};
}

}  // namespace listreader::entries
