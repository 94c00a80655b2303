#include "form/guess.hpp"

#include <algorithm>
#include <set>

#include "form/label.hpp"
#include "io/error.hpp"
#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace listreader::form {
namespace {

/// Whether a name such as BirthYear or birth_year ends with one of the words.
bool ends_with_word(std::string_view name, std::initializer_list<std::u32string_view> words) {
  std::u32string written = text::to_code_points(name);
  const std::u32string folded = text::fold_case(written);
  return std::ranges::any_of(words, [&](std::u32string_view word) {
    if (!folded.ends_with(word)) return false;
    const std::size_t start = folded.size() - word.size();
    return start == 0 || text::is_upper(written[start]) || written[start - 1] == U'_';
  });
}

bool names_a_date(std::string_view name) {
  return ends_with_word(name, {U"date", U"datum"}) || name.starts_with("DateOf") ||
         name.ends_with("datum");
}

/// Where `tail` belongs in a record type that does not have it directly.
std::string likely_place(const Form& form, const Node& type, std::string_view tail,
                         const std::vector<std::string>& namesakes) {
  // Spouse.Name.Surname shows that a surname belongs in a Name; the heading's is the record's own.
  for (const std::string& namesake : namesakes) {
    const std::string_view holder = holder_of(namesake);
    const Node* group = type.field(leaf_name_of(holder));
    if (group != nullptr && group->role_of.empty() && !group->fields.empty() &&
        (!names_a_surname(tail) || group->name == "Name")) {
      return fmt::format("{}.{}.{}", type.name, group->name, tail);
    }
  }
  const Node* name = form.find(type.name + ".Name");
  const bool in_name =
      names_a_surname(tail) && name != nullptr && !name->fields.empty() && holder_of(tail).empty();
  return fmt::format("{}.{}{}", type.name, in_name ? "Name." : "", tail);
}

}  // namespace

bool has_only_date_parts(const Node& node) {
  std::set<ValueType> seen;
  return std::ranges::all_of(node.fields, [&](const Node& part) {
    return is_date_part(part.type) && !part.many && seen.insert(part.type).second;
  });
}

ValueType guess_type(const Node& node) {
  const std::string& name = node.name;
  if (!node.fields.empty()) {
    const bool dated = has_only_date_parts(node) && (names_a_date(name) || node.fields.size() > 1);
    return dated ? ValueType::date : ValueType::text;
  }
  if (ends_with_word(name, {U"day", U"jour"})) return ValueType::day;
  if (ends_with_word(name, {U"month", U"mois", U"monat"})) return ValueType::month;
  if (ends_with_word(name, {U"year", U"année", U"annee", U"jahr"})) return ValueType::year;
  if (ends_with_word(name, {U"age", U"count"})) return ValueType::integer;
  return names_a_date(name) ? ValueType::date : ValueType::text;
}

bool names_a_heading(std::string_view name) {
  return ends_with_word(name, {U"heading", U"header", U"überschrift", U"rubrique"});
}

bool names_a_surname(std::string_view name) {
  return ends_with_word(name, {U"surname", U"familyname", U"family_name", U"lastname", U"last_name",
                               U"nachname", U"familienname", U"nom"});
}

bool names_a_given_name(std::string_view name) {
  return ends_with_word(name, {U"given", U"givenname", U"given_name", U"firstname", U"first_name",
                               U"forename", U"vorname", U"prénom", U"prenom"});
}

bool names_a_firm(std::string_view name) {
  if (name.size() > 4 && name.ends_with("Name")) name.remove_suffix(4);
  return ends_with_word(name, {U"firm", U"firma", U"company", U"business", U"organisation",
                               U"organization", U"institution", U"société", U"societe"});
}

std::vector<std::string> guess_fills(const Form& form, std::string_view path) {
  const std::string_view dotted_tail = path.substr(path.find('.'));
  const std::string_view tail = dotted_tail.substr(1);
  const Node* source = form.find(path);
  const bool dates = source != nullptr && is_date_part(source->type);
  const std::vector<std::string> labels = leaf_labels(form);
  std::vector<std::string> fills;
  for (const Node& type : form.records) {
    if (type.heading) continue;
    std::vector<std::string> namesakes;
    for (const std::string& label : labels) {
      if (is_within(label, type.name) && label.ends_with(dotted_tail)) namesakes.push_back(label);
    }
    if (const std::string own = type.name + std::string(dotted_tail); form.find(own) != nullptr) {
      fills.push_back(own);
    } else if (dates && !namesakes.empty()) {
      fills.insert(fills.end(), namesakes.begin(), namesakes.end());
    } else {
      fills.push_back(likely_place(form, type, tail, namesakes));
    }
  }
  return fills;
}

}  // namespace listreader::form
