#include "linking/sketch.hpp"

#include <charconv>

#include "io/strings.hpp"
#include "standards/address.hpp"

namespace listreader::linking {
namespace {

using entries::Object;
using form::Event;
using form::Role;

constexpr int kOldest = 100;

std::optional<int> leading_number(std::string_view text) {
  int number = 0;
  const bool is_read = std::from_chars(text.begin(), text.end(), number).ec == std::errc();
  return is_read && number >= 0 && number < Life::kNever ? std::optional(number) : std::nullopt;
}

// The exact one, or else one that it is about. A month or a day alone starts with a dash.
std::optional<int> number_of(const values::Claims& claims) {
  const values::TypedValue* value = claims.find(values::Aspect::exact);
  if (value == nullptr) value = claims.find(values::Aspect::about);
  return value == nullptr ? std::nullopt : leading_number(value->lexical);
}

// 173 of "173 b" and of "173/175".
std::string_view first_figures(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_of(io::kDigits), text.size()));
  return text.substr(0, text.find_first_not_of(io::kDigits));
}

bool is_date(const form::Node& node) {
  return node.type == form::ValueType::date || node.type == form::ValueType::year;
}

}  // namespace

Sketcher::Sketcher(Texts& texts, const form::Form& form) : texts_(texts) {
  form::for_each_node(form.records, [&](const form::Node& node, const std::string&) {
    Meaning& meaning =
        meanings_[&node] = {form::is_person(node), false, form::kin_of(node), form::event_of(node)};
    form::for_each_node(node.fields, [&](const form::Node& field, const std::string&) {
      meaning.has_events |= is_date(field) && form::event_of(field) != Event::none;
    });
  });
}

Sketch Sketcher::sketch(const Object& person, bool is_in_register) {
  sketch_ = {.kin = meanings_.at(person.node).kin};
  Mention& mention = sketch_.mention;
  mention.is_dated = is_in_register;
  surname_ = {};
  age_.reset();
  for (const Object& field : person.fields) read(field);

  const std::string& given = texts_[mention.values(Aspect::given)[0]];
  std::string name(surname_);
  mention.name = texts_.add(name.append(name.empty() || given.empty() ? "" : ", ").append(given));
  const std::optional<int> year =
      mention.life.died != Life::kNever ? mention.life.died : sketch_.married;
  if (age_ && year) mention.life.born_within(*year - *age_ - 2, *year - *age_ + 1);
  if (mention.life.died != Life::kNever) {
    mention.life.born_within(mention.life.died - kOldest, mention.life.died);
  }
  if (mention.status == Status::married_woman || mention.status == Status::unmarried_woman) {
    mention.sex = Sex::woman;
  }
  if (sketch_.kin == form::Kin::mother) mention.sex = Sex::woman;
  if (sketch_.kin == form::Kin::father) mention.sex = Sex::man;
  return std::move(sketch_);
}

void Sketcher::read(const Object& field) {
  const form::Node& node = *field.node;
  if (is_person(node)) return sketch_.relatives.push_back(&field);
  if (is_date(node)) return read_date(field);
  if (node.role == Role::address) return read_address(field);
  for (const Object& part : field.fields) read(part);
  if (field.pieces.empty()) return;
  switch (node.role) {
    case Role::surname:
      sketch_.mention.surname_confidence = field.pieces.back().field->confidence;
      return read_surname(field.text);
    case Role::name: {
      if (!surname_.empty()) return read_words(Aspect::note, field.text);
      const auto [surname, rest] = split_name(field.text, sketch_.mention.is_dated);
      read_surname(surname);
      return read_words(Aspect::given, rest);
    }
    case Role::given_name:
      return read_words(Aspect::given, field.text);
    case Role::maiden_name:
      sketch_.mention.status = Status::married_woman;
      return add(Aspect::alias, field.text);
    case Role::occupation:
      return read_words(Aspect::trade, field.text);
    case Role::street:
      return add(Aspect::street, field.text);
    case Role::house_number:
      return add(Aspect::house, first_figures(field.text));
    case Role::place:
      return add(Aspect::place, field.text);
    case Role::age:
      age_ = number_of(field.typed);
      return;
    default:
      // A single letter, such as the "s." for a son, tells no one apart.
      if (field.text.size() > 1) read_words(Aspect::note, field.text);
  }
}

void Sketcher::read_address(const Object& address) {
  standards::SplitAddress parts;
  if (!address.pieces.empty()) parts = standards::split_address(address.text);
  for (const Object& part : address.fields) {
    const Role role = part.node->role;
    if (role == Role::street && parts.street.empty()) parts.street = part.text;
    if (role == Role::house_number && parts.number.empty()) parts.number = part.text;
    if (role != Role::street && role != Role::house_number) read(part);
  }
  auto& streets = sketch_.mention.values(Aspect::street);
  auto& houses = sketch_.mention.values(Aspect::house);
  const std::size_t free = streets[0] == 0 && houses[0] == 0 ? 0 : 1;
  if (streets[free] != 0) return;
  streets[free] = texts_.add(parts.street);
  houses[free] = texts_.add(first_figures(parts.number));
}

void Sketcher::read_date(const Object& date) {
  const std::optional<int> year = number_of(date.typed);
  const Event event = meanings_.at(date.node).event;
  if (!year || event == Event::none) return;
  Mention& mention = sketch_.mention;
  if (!mention.year) mention.year = *year;
  const values::TypedValue* exact = date.typed.find(values::Aspect::exact);
  const int margin = exact == nullptr ? 4 : 0;
  const bool is_whole = exact != nullptr && exact->datatype == "date";
  if (event == Event::birth || event == Event::baptism) {
    mention.life.born_within(*year - margin - (event == Event::baptism ? 1 : 0), *year + margin);
    if (is_whole) add(Aspect::birth, exact->lexical);
  } else if (event == Event::marriage) {
    sketch_.married = year;
  } else {
    mention.life.died = static_cast<std::int16_t>(*year);
    if (is_whole) add(Aspect::death, exact->lexical);
  }
}

void Sketcher::read_surname(std::string_view surname) {
  surname_ = surname;
  const auto [first, rest] = split_surname(surname);
  add(Aspect::surname, first);
  read_words(Aspect::alias, rest);
}

// A title may have been given any field.
void Sketcher::read_words(Aspect aspect, std::string_view text) {
  if (text.empty()) return;
  const std::uint32_t number = texts_.add(text);
  if (marks_.size() <= number) marks_.resize(2 * texts_.size());
  const Marks marks = marks_[number] ? *marks_[number] : marks_[number].emplace(marks_in(text));
  Mention& mention = sketch_.mention;
  if (marks.status != Status::unmarked) mention.status = marks.status;
  if (marks.generation != Generation::unmarked) mention.generation = marks.generation;
  text.remove_prefix(marks.size);
  text.remove_prefix(std::min(text.find_first_not_of(" .,"), text.size()));
  add(aspect, text);
}

void Sketcher::add(Aspect aspect, std::string_view text) {
  auto& values = sketch_.mention.values(aspect);
  if (values[1] == 0) values[values[0] == 0 ? 0 : 1] = texts_.add(text);
}

}  // namespace listreader::linking
