#include "formats/gedcom/family_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "io/error.hpp"

namespace listreader::formats {
namespace {

using entries::Object;
using form::Event;
using form::Kin;
using form::Role;

std::string_view event_tag(Event event) {
  constexpr std::array<std::string_view, 6> kTags{"EVEN", "BIRT", "CHR", "MARR", "DEAT", "BURI"};
  return kTags.at(static_cast<std::size_t>(event));
}

template <typename Item>
void add_if_new(std::vector<Item>& items, Item item) {
  if (std::ranges::find(items, item) == items.end()) items.push_back(std::move(item));
}

void append_words(std::string& text, std::string_view words, std::string_view separator = " ") {
  text.append(text.empty() || words.empty() ? "" : separator) += words;
}

std::string whole_text(const Object& object) {
  if (!object.text.empty()) return object.text;
  std::string text;
  for (const Object& part : object.fields) append_words(text, whole_text(part), ", ");
  return text;
}

std::vector<const Object*> fields_of(const Object& object) {
  std::vector<const Object*> fields;
  for (const Object& field : object.fields) fields.push_back(&field);
  if (!object.pieces.empty()) fields.push_back(&object);  // labelled in one piece
  return fields;
}

bool is_one_word(std::string_view name) {
  return name.find_first_of("_ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1) == std::string_view::npos;
}

}  // namespace

/// What one record says of one person.
struct FamilyTree::Said {
  std::string_view label;
  Kin kin = Kin::none;  // to the one who holds them
  PersonName name;
  std::string maiden_name;
  std::map<std::pair<Event, int>, Fact> events;  // by subscript too
  std::vector<Fact> facts;
  Fields others;                                   // people in groups of their own
  std::map<std::pair<Kin, int>, Fields> flat_kin;  // and in fields such as FatherName
};

FamilyTree::FamilyTree(const form::Form& form) : objects_(form) {
  form::for_each_node(form.records, [&](const form::Node& node, const std::string&) {
    const std::string& link = node.sub_list ? node.sub_list->property : node.property;
    const bool is_child =
        node.name == "Child" || link.ends_with(node.sub_list ? "parent" : "children");
    meanings_.push_back(
        {form::is_person(node), is_child, form::kin_of(node), form::event_of(node)});
    has_dates_ |= node.type == form::ValueType::date || node.type == form::ValueType::year;
    has_sub_lists_ |= node.sub_list.has_value();
  });
  if (std::ranges::none_of(meanings_, &Meaning::is_person) && !form.records.empty()) {
    throw io::Error(
        "GEDCOM holds people, and the form has none; give a field the role surname, given_name or "
        "name, or choose another format");
  }
}

void FamilyTree::begin(const Volume& volume) {
  volume_ = &volume;
  sources.push_back({volume.name, volume.metadata});
  heads_.clear();
}

void FamilyTree::add(const entries::Entry& entry) {
  if (entry.heading) return;
  entry_ = &entry;
  const std::string_view printed = volume_->printed_page(entry);
  const std::string page = printed.empty()
                               ? fmt::format("page {}", entry.span.start.page)
                               : fmt::format("page {} (image {})", printed, entry.span.start.page);
  citations.push_back(
      {static_cast<int>(sources.size()) - 1, page + ", record " + entry.key, entry.text});
  for (const Object& topic : objects_.build(entry)) {
    Described described = describe_topic(topic);
    if (described.individual == kNobody) continue;
    const auto head = heads_.find(entry.parent_key);
    if (head != heads_.end() && meaning_of(topic).is_child) {
      add_child(home_of(head->second), described.individual);
    }
    if (has_sub_lists_) heads_.emplace(entry.key, std::move(described));
  }
}

/// A record such as Baptism is about the first person in it who is nobody's parent.
FamilyTree::Described FamilyTree::describe_topic(const Object& topic) {
  const Event event = meaning_of(topic).event;
  if (meaning_of(topic).is_person) {
    return describe(label_of(topic), fields_of(topic), Kin::none, event);
  }
  const auto principal = std::ranges::find_if(topic.fields, [&](const Object& field) {
    const Meaning& meaning = meaning_of(field);
    return meaning.is_person && meaning.kin != Kin::father && meaning.kin != Kin::mother;
  });
  if (principal == topic.fields.end()) return {};
  Fields fields = fields_of(*principal);
  for (const Object& field : topic.fields) {
    if (&field != &*principal) fields.push_back(&field);
  }
  return describe(label_of(*principal), fields, Kin::none, event);
}

FamilyTree::Described FamilyTree::describe(std::string_view label, const Fields& fields, Kin kin,
                                           Event event) {
  Said said{label, kin};
  for (const Object* field : fields) gather(*field, event, said);
  Described described{individual_at(label)};
  Individual& individual = individuals[described.individual];
  add_if_new(individual.citations, citation());
  if (kin == Kin::father) individual.sex = Sex::male;
  if (kin == Kin::mother) individual.sex = Sex::female;
  if (said.name != PersonName{}) add_if_new(individual.names, said.name);
  if (!said.maiden_name.empty()) {
    add_if_new(individual.names, {said.name.given, said.maiden_name, {}, {}, true});
  }
  std::vector<Fact> events;
  for (auto& [which, fact] : said.events) {
    fact.tag = event_tag(which.first);
    (which.first == Event::marriage ? described.marriages : events).push_back(std::move(fact));
  }
  add_facts(individual.facts, std::move(events));
  add_facts(individual.facts, std::move(said.facts));
  add_relatives(described, said);
  if (kin != Kin::spouse && !described.marriages.empty()) {
    add_facts(families[home_of(described)].facts, std::move(described.marriages));
  }
  return described;
}

void FamilyTree::gather(const Object& field, Event event, Said& said) const {
  const Meaning& meaning = meaning_of(field);
  const form::Node& node = *field.node;
  const bool is_flat_relative = said.label.empty();
  if (!field.pieces.empty() && label_of(field) == said.label) {
    return append_words(said.name.given, field.text);
  }
  if (meaning.is_person) return said.others.push_back(&field);
  if (meaning.kin != Kin::none && meaning.kin != said.kin && !is_flat_relative) {
    return said.flat_kin[{meaning.kin, field.subscript}].push_back(&field);
  }
  if (meaning.event != Event::none) event = meaning.event;
  const std::optional<int> year = has_dates_ ? std::nullopt : volume_->metadata.year;
  const std::string listed = year ? std::to_string(*year) : "";
  const bool is_name = node.role == Role::surname || node.role == Role::given_name ||
                       node.role == Role::maiden_name || node.role == Role::name ||
                       node.role == Role::title || node.property.ends_with("honorificSuffix") ||
                       (meaning.kin != Kin::none && is_one_word(node.name));
  const bool is_date = node.type == form::ValueType::date || node.type == form::ValueType::year;
  if (is_name) {
    gather_name(field, said);
  } else if (is_date || (node.role == Role::place && event != Event::none)) {
    const std::string value = is_date ? gedcom_date(field) : whole_text(field);
    const auto part = is_date ? &Fact::date : &Fact::place;
    Fact* fact = event == Event::none ? nullptr : &said.events[{event, field.subscript}];
    if (fact == nullptr || !(fact->*part).empty()) {
      fact = &said.facts.emplace_back(Fact{.tag = "EVEN", .type = node.name});
    }
    fact->*part = value;
  } else if (node.role == Role::address || node.role == Role::street) {
    const bool is_work = node.property.ends_with("workLocation");
    said.facts.push_back(
        {is_work ? "EVEN" : "RESI", {}, is_work ? node.name : "", listed, whole_text(field)});
  } else if (node.role == Role::occupation) {
    said.facts.push_back({"OCCU", whole_text(field), {}, listed});
  } else {
    if (!field.pieces.empty()) said.facts.push_back({"FACT", field.text, node.name, listed});
    for (const Object& part : field.fields) gather(part, event, said);
  }
}

void FamilyTree::gather_name(const Object& field, Said& said) const {
  for (const Object& part : field.fields) gather(part, Event::none, said);
  if (field.pieces.empty()) return;
  const Role role = field.node->role;
  std::string* place = &said.name.given;  // a whole name too, since its surname is not known
  if (role == Role::surname) place = &said.name.surname;
  if (role == Role::maiden_name) place = &said.maiden_name;
  if (role == Role::title) place = &said.name.prefix;
  if (field.node->property.ends_with("honorificSuffix")) place = &said.name.suffix;
  append_words(*place, field.text);
}

void FamilyTree::add_relatives(Described& holder, const Said& said) {
  int father = kNobody;
  int mother = kNobody;
  Places children;
  const auto relate = [&](Kin kin, Described relative) {
    if (kin == Kin::father) father = relative.individual;
    if (kin == Kin::mother) mother = relative.individual;
    if (kin != Kin::spouse) return;
    holder.spouses.push_back(relative.individual);
    const int family = family_of(holder.individual, relative.individual);
    add_facts(families[family].facts, std::move(relative.marriages));
  };
  for (const Object* other : said.others) {
    const Meaning& meaning = meaning_of(*other);
    const Described relative =
        describe(label_of(*other), fields_of(*other), meaning.kin, Event::none);
    relate(meaning.kin, relative);
    if (meaning.is_child) {
      children.push_back(relative.individual);
    } else if (meaning.kin == Kin::none) {
      add_if_new(individuals[holder.individual].associates,
                 {relative.individual, other->node->name});
    }
  }
  for (const auto& [which, fields] : said.flat_kin) {
    relate(which.first, describe({}, fields, which.first, Event::none));
  }
  if (father != kNobody || mother != kNobody)
    add_child(family_of(father, mother), holder.individual);
  for (const int child : children) add_child(home_of(holder), child);
}

int FamilyTree::individual_at(std::string_view label) {
  const std::span<const Link> links = volume_->links_of(*entry_);
  const auto link = std::ranges::find(links, label, &Link::object);
  const int next = static_cast<int>(individuals.size());
  if (link == links.end()) {
    individuals.emplace_back();
    return next;
  }
  const auto [known, is_new] = individual_by_person_.try_emplace(link->person, next);
  if (is_new) individuals.push_back({link->person});
  return known->second;
}

int FamilyTree::family_of(int one, int other) {
  if (one == other) other = kNobody;  // by a wrong link
  const auto [known, is_new] =
      family_by_partners_.try_emplace(std::minmax(one, other), static_cast<int>(families.size()));
  if (is_new) {
    families.push_back({{one, other}});
    for (const int partner : {one, other}) {
      if (partner != kNobody) individuals[partner].partner_in.push_back(known->second);
    }
  }
  add_if_new(families[known->second].citations, citation());
  return known->second;
}

/// Of several marriages, the entry does not say which its children are of.
int FamilyTree::home_of(const Described& head) {
  return family_of(head.individual, head.spouses.size() == 1 ? head.spouses.front() : kNobody);
}

void FamilyTree::add_child(int family, int child) {
  if (std::ranges::count(families[family].partners, child) > 0) return;  // by a wrong link
  // One record may name both parents, and another only one of them.
  const auto is_half_of = [&](int half, int whole) {
    const auto [one, other] = std::minmax(families[half].partners[0], families[half].partners[1]);
    return half != whole && one == kNobody &&
           std::ranges::count(families[whole].partners, other) > 0;
  };
  auto& homes = individuals[child].child_in;
  if (std::ranges::any_of(homes, [&](int home) { return is_half_of(family, home); })) return;
  std::erase_if(homes, [&](int home) {
    return is_half_of(home, family) && std::erase(families[home].children, child) > 0;
  });
  add_if_new(families[family].children, child);
  add_if_new(individuals[child].child_in, family);
}

void FamilyTree::add_facts(std::vector<Fact>& facts, std::vector<Fact> more) const {
  const auto claim = [](const Fact& fact) {
    return std::tie(fact.tag, fact.date, fact.value, fact.type, fact.place);
  };
  for (Fact& fact : more) {
    if (fact.value.empty() && fact.date.empty() && fact.place.empty()) continue;
    auto known = std::ranges::find(facts, claim(fact), claim);
    if (known == facts.end()) known = facts.insert(known, std::move(fact));
    add_if_new(known->citations, citation());
  }
}

}  // namespace listreader::formats
