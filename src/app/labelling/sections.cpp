#include <algorithm>

#include "app/books/book_row.hpp"
#include "app/labelling/decisions.hpp"
#include "app/labelling/stored_forms.hpp"
#include "app/labelling/stored_sections.hpp"
#include "app/sections.hpp"
#include "form/label.hpp"
#include "formats/decision_details.hpp"
#include "io/charset.hpp"
#include "store/forms.hpp"
#include "text/printable.hpp"

namespace listreader::app {
namespace {

using StoredSections = std::vector<store::Section>;

const store::Section* starting_at(const StoredSections& sections, text::Position start) {
  const auto found = std::ranges::lower_bound(sections, start, {}, &store::Section::start);
  return found != sections.end() && found->start == start ? &*found : nullptr;
}

std::string detail_of(const store::Section& section, double order) {
  return formats::to_json(
      formats::SectionDetail{section.title, section.excluded, section.record_type, order});
}

// A correction makes a decision of every found section, since the user has seen them all. A changed
// section keeps the start that it was given, which today's text may lack.
Change change_to(store::Transaction& transaction, const StoredSections& sections,
                 const StoredSections& before, const OpenBook& book) {
  auto replaced = section_decisions(transaction, book.name());
  const bool is_first = replaced.empty();
  const text::Document& document = book.document();
  const auto border = [&](const store::Section& section) {
    return text::Record{{document.offset(section.start), document.offset(section.start)}};
  };
  Change change;
  double order = 0;
  for (const store::Section& section : sections) {
    const store::Section* earlier = starting_at(before, section.start);
    const auto decided = replaced.find(section.start);
    if (earlier == nullptr || !earlier->corrected || decided == replaced.end()) {
      order = is_first ? order + 1 : order_after(transaction, book.name(), order);
      change.decide(align::kSection, book.row(), document, border(section),
                    detail_of(section, order));
      continue;
    }
    order = order_of(decided->second);
    if (*earlier == section) {
      replaced.erase(decided);
    } else {
      align::Decision revised = decided->second.given;
      revised.detail = detail_of(section, order);
      change.add(std::move(revised), document, border(section));
    }
  }
  for (const auto& [start, decision] : replaced) change.retired.push_back(decision.id);
  // Otherwise nothing might show that this text was seen, and the section would be found again.
  for (const store::Section& section : before) {
    if (starting_at(sections, section.start) != nullptr) continue;
    change.decide(align::kSection, book.row(), document, border(section),
                  formats::to_json(formats::SectionDetail{.joined = true}));
  }
  return change;
}

// Makes a step of what `correct(transaction, sections)` does to the sections.
template <typename Correct>
int correct_sections(OpenBook& book, const std::string& summary, Correct correct) {
  int step = 0;
  change_shared_work(book, [&](store::Transaction& transaction, const store::Book& locked) {
    const StoredSections before = store::load_sections(transaction, locked.name);
    const std::string form_before = store::load_form(transaction, locked);
    StoredSections sections = before;
    correct(transaction, sections);
    if (sections == before) return true;  // the form may have changed
    Change change = change_to(transaction, sections, before, book);
    change.summary = summary;
    change.form_before = form_before;
    step = record_step(transaction, locked, book.document(), std::move(change));
    return true;
  });
  return step;
}

std::string checked_title(const std::string& title) {
  if (text::is_storable(title)) return io::normalize(title);
  throw io::Error("the title '{}' is not UTF-8 text; type it again", text::as_valid_utf8(title));
}

std::string_view verb_for(const SectionChange& change) {
  if (change.excluded) return *change.excluded ? "excluded" : "included";
  return change.form || change.record_type ? "set the record type of" : "renamed";
}

StoredSections::iterator section_numbered(StoredSections& sections, int number) {
  if (number >= 1 && number <= std::ssize(sections)) return sections.begin() + (number - 1);
  throw io::Error("there is no section {}; the book's are 1 to {}", number, sections.size());
}

// Numbers the record types whose names `taken` uses for others: every ready form has a Heading.
form::Form named_apart_from(const form::Form& taken, form::Form own) {
  for (const form::Node& type : own.records) {
    const auto clashes = [&] {
      const form::Node* same_name = taken.find(type.name);
      return same_name != nullptr && *same_name != type;
    };
    const std::string stem = type.name;
    for (int number = 2; clashes(); ++number) {
      const std::string name = stem + std::to_string(number);
      if (own.find(name) == nullptr) form::rename_field(own, std::string(type.name), name);
    }
  }
  return own;
}

form::Form with_record_types_of(form::Form form, const form::Form& other) {
  for (const form::Node& type : other.records) {
    if (form.find(type.name) == nullptr) form.records.push_back(type);
  }
  for (const form::Relation& relation : other.relations) {
    if (std::ranges::count(form.relations, relation.name, &form::Relation::name) == 0) {
      form.relations.push_back(relation);
    }
  }
  form.prefixes.insert(other.prefixes.begin(), other.prefixes.end());
  form.declared = true;
  return form;
}

void check_record_type(const form::Form& form, const std::string& name) {
  if (name.empty() ||
      (form::is_field_name(name) && (!form.declared || form.find(name) != nullptr))) {
    return;
  }
  throw io::Error("'{}' is not a record type of the book's form; add it to the form first", name);
}

}  // namespace

std::vector<SectionSummary> list_sections(const OpenBook& book) {
  const text::Document& document = book.document();
  std::vector<SectionSummary> summaries;
  for (const text::Section& section : book.sections()) {
    const auto [begin, end] = section.range;
    const auto answers = std::ranges::count_if(book.answers(), [&](const text::Answer& answer) {
      return section.range.contains(answer.record.range.begin);
    });
    summaries.push_back({section, document.position(begin),
                         document.position(end > begin ? end - 1 : end).page,
                         static_cast<int>(answers)});
  }
  return summaries;
}

int section_starting_at(const OpenBook& book, text::Position start) {
  int number = 1;
  for (const text::Section& section : book.sections()) {
    if (book.document().position(section.range.begin) == start) return number;
    ++number;
  }
  throw io::Conflict("the sections have been changed elsewhere; look at them again");
}

int change_section(OpenBook& book, int number, const SectionChange& change) {
  const std::string summary = fmt::format("{} section {}", verb_for(change), number);
  return correct_sections(book, summary,
                          [&](store::Transaction& transaction, StoredSections& sections) {
                            store::Section& section = *section_numbered(sections, number);
                            form::Form form = current_form(transaction, book.row());
                            if (change.form) {
                              const form::Form own = named_apart_from(form, *change.form);
                              form = with_record_types_of(std::move(form), own);
                              declare_form(transaction, book.row(), form);
                              section.record_type = own.records.at(0).name;
                            }
                            if (change.title) section.title = checked_title(*change.title);
                            section.excluded = change.excluded.value_or(section.excluded);
                            section.record_type = change.record_type.value_or(section.record_type);
                            check_record_type(form, change.record_type.value_or(""));
                          });
}

int split_section(OpenBook& book, text::Position start, const std::string& title) {
  if (!book.document().holds({start, start})) {
    throw io::Error("page {}, offset {} is not in the book, which has {} pages", start.page,
                    start.offset, book.row().page_count);
  }
  const std::string summary = fmt::format("started a section on page {}", start.page);
  return correct_sections(book, summary, [&](store::Transaction&, StoredSections& sections) {
    const auto after = std::ranges::upper_bound(sections, start, {}, &store::Section::start);
    store::Section added = after == sections.begin() ? store::Section{} : *std::prev(after);
    if (after != sections.begin() && added.start == start) {
      throw io::Error("a section starts there already; change its title instead");
    }
    added.start = start;
    added.title = checked_title(title);
    sections.insert(after, std::move(added));
  });
}

int merge_section(OpenBook& book, int number) {
  if (number == 1) throw io::Error("no section comes before the first; merge the second instead");
  const std::string summary = fmt::format("joined section {} to the one before", number);
  return correct_sections(book, summary, [&](store::Transaction&, StoredSections& sections) {
    const auto section = section_numbered(sections, number);
    if (section->excluded != std::prev(section)->excluded) {
      throw io::Error(
          "section {} is excluded and section {} is not; include or exclude both, then merge them",
          section->excluded ? number : number - 1, section->excluded ? number - 1 : number);
    }
    sections.erase(section);
  });
}

int reset_sections(OpenBook& book) {
  int step = 0;
  change_shared_work(book, [&](store::Transaction& transaction, const store::Book& locked) {
    Change change{"reset the sections"};
    for (const auto& decision : store::load_standings(transaction, locked.name, align::kSection)) {
      if (decision.stands) change.retired.push_back(decision.id);
    }
    if (change.empty()) {
      derive_sections(transaction, locked.name, book.document());
    } else {
      step = record_step(transaction, locked, book.document(), std::move(change));
    }
    return true;
  });
  return step;
}

}  // namespace listreader::app
