#include "rdf/slots.hpp"

#include "rdf/vocabulary.hpp"

namespace listreader::rdf {
namespace {

void add_slots(std::vector<Slot>& slots, Properties properties, Slot slot) {
  if (properties.own != nullptr) {
    Slot& own = slots.emplace_back(slot);
    own.property = properties.own;
    own.is_own = true;
    own.mapped_to = properties.mapped;
  }
  slot.property = properties.mapped;
  if (slot.property != nullptr && slot.property != properties.own) slots.push_back(slot);
}

}  // namespace

bool is_in_heading(const Term& term) {
  return term.parent == nullptr ? term.node->heading : is_in_heading(*term.parent);
}

std::vector<Slot> slots_of(const Mapping& mapping) {
  std::vector<Slot> slots;
  for (const Term& term : mapping.terms()) {
    if (is_in_heading(term)) continue;
    const form::Node& node = *term.node;
    const bool many = node.many || (term.is_date_part() && term.parent->node->many);
    if (term.parent == nullptr) {
      add_slots(slots, term.value, {.holder = term.kind, .is_link = true});
    } else if (term.kind != nullptr) {
      add_slots(slots, term.value,
                {.holder = term.holder,
                 .term = &term,
                 .many = many,
                 .is_link = true,
                 .linked_class = term.kind->own_class});
      if (node.whole) add_slots(slots, term.text, {.holder = term.kind, .term = &term});
    } else {
      add_slots(slots, term.value,
                {.holder = term.holder, .term = &term, .many = many, .type = node.type});
      if (node.merged && !node.whole) continue;
      add_slots(slots, term.text, {.holder = term.holder, .term = &term, .many = many});
      for (const auto& [aspect, property] : term.inexact) {
        add_slots(slots, {property},
                  {.holder = term.holder,
                   .term = &term,
                   .many = many,
                   .type = node.type,
                   .aspect = aspect});
      }
    }
  }
  for (const Kind& kind : mapping.kinds()) {
    if (kind.relation == nullptr) continue;
    add_slots(slots, {kind.link},
              {.holder = kind.holder, .is_link = true, .linked_class = kind.own_class});
    add_slots(slots, {nullptr, kind.participant}, {.holder = &kind, .many = true, .is_link = true});
  }
  return slots;
}

void Constraint::admit(const Slot& slot) {
  const bool is_second = !holders.insert(slot.holder).second;
  many = many || slot.many || is_second;
  if (slot.is_link) {
    classes.insert(slot.linked_class);
    return;
  }
  if (slot.aspect != values::Aspect::exact && slot.aspect != values::Aspect::about) {
    datatypes.insert(slot.aspect == values::Aspect::duration ? "string" : "date");
    return;
  }
  switch (slot.type) {
    case form::ValueType::text:
      datatypes.insert("string");
      break;
    case form::ValueType::integer:
      datatypes.insert(*slot.property == kHasAge ? "decimal" : "integer");
      break;
    case form::ValueType::day:
      datatypes.insert("gDay");
      break;
    case form::ValueType::month:
      datatypes.insert("gMonth");
      break;
    case form::ValueType::year:
      datatypes.insert("gYear");
      break;
    case form::ValueType::date:
      datatypes.insert({"date", "gYearMonth", "gYear", "gMonthDay", "gMonth", "gDay"});
  }
}

const Iri* Constraint::only_class() const {
  return classes.size() == 1 && datatypes.empty() ? *classes.begin() : nullptr;
}

}  // namespace listreader::rdf
