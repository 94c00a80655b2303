#include "form/field_names.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "language/word_list.hpp"
#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace listreader::form {
namespace {

struct FieldWords {
  std::string_view list;
  NameMeaning meaning;
};

constexpr FieldWords kFieldWords[] = {
    {"surname field", {.role = Role::surname}},
    {"given name field", {.role = Role::given_name}},
    {"maiden name field", {.role = Role::maiden_name}},
    {"name field", {.role = Role::name}},
    {"firm field", {.role = Role::firm}},
    {"title field", {.role = Role::title}},
    {"age field", {.role = Role::age, .type = ValueType::integer}},
    {"occupation field", {.role = Role::occupation}},
    {"street field", {.role = Role::street}},
    {"house number field", {.role = Role::house_number}},
    {"number field", {.is_number = true}},
    {"address field", {.role = Role::address}},
    {"place field", {.role = Role::place}},
    {"date field", {.type = ValueType::date}},
    {"day field", {.type = ValueType::day}},
    {"month field", {.type = ValueType::month}},
    {"year field", {.type = ValueType::year}},
    {"count field", {.type = ValueType::integer}},
    {"heading field", {.is_heading = true}},
};

std::optional<NameMeaning> listed_meaning(std::u32string_view phrase) {
  static const language::WordList words = [] {
    std::array<std::string_view, std::size(kFieldWords)> lists;
    std::ranges::transform(kFieldWords, lists.begin(), &FieldWords::list);
    return language::WordList(lists);
  }();
  const auto list = words.find(phrase);
  return list ? std::optional(kFieldWords[*list].meaning) : std::nullopt;
}

const language::WordList& event_words() {
  static const language::WordList events{"birth field", "baptism field", "marriage field",
                                         "death field", "burial field",  "residence field"};
  return events;
}

/// BirthYear and birth_year, with a space between their words.
std::u32string spaced_words(std::string_view name) {
  const std::u32string written = text::to_code_points(name);
  std::u32string words;
  for (std::size_t at = 0; at < written.size(); ++at) {
    const bool starts_word = at > 0 && text::is_upper(written[at]) &&
                             (!text::is_upper(written[at - 1]) ||
                              (at + 1 < written.size() && text::is_letter(written[at + 1]) &&
                               !text::is_upper(written[at + 1])));
    if (starts_word && words.back() != U' ') words += U' ';
    words += written[at] == U'_' ? U' ' : written[at];
  }
  return words;
}

/// DateOfBirth, LieuNaissance: the word that counts comes first.
std::optional<NameMeaning> meaning_of_first_word(std::u32string_view words) {
  static const language::WordList prepositions{"preposition"};
  const std::size_t space = words.find(U' ');
  if (space == std::u32string_view::npos) return std::nullopt;
  const std::u32string_view rest = words.substr(space + 1);
  static const language::WordList small_units{"months", "weeks", "days"};
  if (rest.starts_with(U"In ") &&
      small_units.contains(rest.substr(3))) {  // AgeInMonths is no age in years
    return NameMeaning{.type = ValueType::integer};
  }
  const bool is_qualified = prepositions.length_at_start(rest) > 0 || event_words().contains(rest);
  return is_qualified ? listed_meaning(words.substr(0, space)) : std::nullopt;
}

/// FatherGivenName, Geburtsjahr: the longest ending that is listed.
std::optional<NameMeaning> meaning_of_ending(std::u32string_view words) {
  for (std::size_t at = 1; at < words.size(); ++at) {
    const auto meaning = listed_meaning(words.substr(at));
    if (!meaning || words[at] == U' ') continue;
    const std::size_t word = words.rfind(U' ', at) + 1;
    const bool is_date = meaning->type == ValueType::date && words.substr(at) == U"datum";
    if (word == at || is_date || event_words().contains(words.substr(word, at - word))) {
      return meaning;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::size_t> find_in_name(std::string_view name, const language::WordList& lists) {
  const std::u32string words = spaced_words(name);
  for (std::size_t start = 0; start < words.size();) {
    const std::size_t end = std::min(words.find(U' ', start), words.size());
    const std::u32string_view word = std::u32string_view(words).substr(start, end - start);
    for (std::size_t size = word.size(); size > 0; --size) {
      const auto list = lists.find(word.substr(0, size));
      if (list && (size == word.size() || listed_meaning(word.substr(size)))) return list;
    }
    start = end + 1;
  }
  return std::nullopt;
}

NameMeaning meaning_of_name(std::string_view name) {
  const std::u32string words = spaced_words(name);
  const std::size_t last_space = words.rfind(U' ');
  std::optional<NameMeaning> meaning = listed_meaning(words);
  if (!meaning) meaning = meaning_of_first_word(words);
  if (!meaning) meaning = meaning_of_ending(words);
  if (!meaning) return {};
  meaning->is_one_word = last_space == std::u32string::npos;
  if (meaning->role == Role::name && !meaning->is_one_word) {
    // StreetName and NameOfFirm are no names of people.
    for (const auto& other : {words.substr(0, last_space), words.substr(last_space + 1)}) {
      const auto named = listed_meaning(other);
      if (named && named->role > Role::name) meaning->role = named->role;
    }
  }
  return *meaning;
}

}  // namespace listreader::form
