#include "linking/names.hpp"

#include "language/lists.hpp"
#include "text/characters.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace listreader::linking {
namespace {

std::string_view without_edges(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" ,-");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" ,-") + 1 - first);
}

NameParts cut(std::string_view text, std::size_t at) {
  return {without_edges(text.substr(0, at)), without_edges(text.substr(std::min(at, text.size())))};
}

// In bytes, with the space after it. A name that is all particle has none.
std::size_t particle_size(std::string_view surname) {
  if (surname.find_first_of(" .") == std::string_view::npos) return 0;
  const std::u32string characters = text::to_code_points(surname);
  std::size_t size = language::name_particles().length_at_start(characters);
  while (size > 0 && size < characters.size() && characters[size] == U' ') ++size;
  return size == characters.size() ? 0 : text::to_utf8(characters.substr(0, size)).size();
}

}  // namespace

NameParts split_surname(std::string_view surname) {
  constexpr std::size_t kShortest = 2;        // "M-Kay" is a damaged "M'Kay"
  static const language::WordList kOr{"or"};  // as in "Severy or Savary"
  const auto [first, rest] = cut(surname, surname.find(' '));
  const auto [joint, other] = cut(rest, rest.find(' '));
  if (!other.empty() && kOr.contains(text::to_code_points(joint))) return {first, other};
  return cut(surname, surname.find_first_of("-&,", particle_size(surname) + kShortest));
}

NameParts split_name(std::string_view name, bool is_in_register) {
  const std::size_t mark = name.find_first_of(",&");
  if (mark != std::string_view::npos && mark > 0 && (is_in_register || name.find(' ') > mark)) {
    return cut(name, mark);
  }
  const bool starts_with_initial = name.size() > 2 && name[1] == '.' && particle_size(name) == 0;
  if (!is_in_register && !starts_with_initial) {
    return cut(name, name.find(' ', particle_size(name)));
  }
  const std::size_t space = name.rfind(' ');
  if (space == std::string_view::npos) return {{}, name};
  const auto [given, surname] = cut(name, space);
  return {surname, given};
}

std::string plain_surname(std::string_view surname) {
  std::string plain = text::fold_name(surname.substr(particle_size(surname)));
  const bool was_scots = particle_size(surname) > 0 && text::fold_name(surname).starts_with('m');
  if (was_scots) return 'm' + plain;
  if (plain.starts_with("mac") && plain.size() > 5) plain.erase(1, 2);
  if (plain.starts_with("mc")) plain.erase(1, 1);
  return plain;
}

Marks marks_in(std::string_view text) {
  static const language::WordList kMarks{"wife or widow", "unmarried woman", "the younger",
                                         "the elder"};
  const std::u32string characters = text::to_code_points(text);
  Marks marks;
  bool follows_joint = false;
  bool is_at_start = true;
  for (std::size_t at = 0, end = 0; at < characters.size(); at = std::max(end, at + 1)) {
    for (end = at; end < characters.size() && text::is_letter(characters[end]);) ++end;
    follows_joint |= characters[at] == U'&';
    if (end == at) continue;
    const std::u32string_view word = std::u32string_view(characters).substr(at, end - at);
    const auto list = kMarks.find(word);
    if (follows_joint && language::firm_endings().contains(word)) {
      marks.status = Status::firm;
    } else if (list && is_at_start) {
      if (*list < 2) marks.status = *list == 0 ? Status::married_woman : Status::unmarried_woman;
      if (*list >= 2) marks.generation = *list == 2 ? Generation::younger : Generation::elder;
      marks.size = text::to_utf8(characters.substr(0, end)).size();
    }
    is_at_start &= list.has_value();
    follows_joint = language::firm_joints().contains(word);
  }
  return marks;
}

}  // namespace listreader::linking
