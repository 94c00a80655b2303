#include "standards/standard_forms.hpp"

#include <algorithm>
#include <map>

#include "standards/families.hpp"
#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace listreader::standards {
namespace {

// What is printed in ways that differ only in case, spaces and the like.
struct Wording {
  std::vector<const Spelling*> spellings;
  const std::string* name = nullptr;  // in the authority
  Letters letters;
};

// Spaces, and capitals that have lost the space before them.
int count_breaks(std::string_view spelling) {
  int breaks = 0;
  char32_t before = U' ';
  for (const char32_t character : text::to_code_points(spelling)) {
    if (character == U' ' || (text::is_upper(character) && text::is_letter(before))) ++breaks;
    before = character;
  }
  return breaks;
}

// Of those in common use, the one that is least broken up.
const Spelling& best_spelling(const Wording& wording) {
  const double most = std::ranges::max(wording.spellings, {}, &Spelling::uses)->uses;
  return *std::ranges::min(wording.spellings, {}, [&](const Spelling* spelling) {
    return std::tuple(3 * spelling->uses < most, count_breaks(spelling->text), -spelling->uses,
                      std::string_view(spelling->text));
  });
}

// By identity, so that the order of the spellings does not matter.
std::map<std::u32string, Wording> gather(std::span<const Spelling> spellings, Kind kind,
                                         std::span<const AuthorityName> authority) {
  std::map<std::u32string, Wording> wordings;
  const auto add_name = [&](const std::string& text, const std::string& name) {
    Letters letters = letters_of(text);
    if (letters.size() == 0) return;
    Wording& wording = wordings[identity_of(letters, kind == Kind::occupation)];
    if (wording.name == nullptr) wording = {{}, &name, std::move(letters)};
  };
  for (const AuthorityName& entry : authority) add_name(entry.name, entry.name);
  for (const AuthorityName& entry : authority) {
    for (const std::string& other : entry.other_names) add_name(other, entry.name);
  }
  for (const Spelling& spelling : spellings) {
    Letters letters = letters_of(spelling.text);
    if (letters.size() == 0) continue;
    Wording& wording = wordings[identity_of(letters, kind == Kind::occupation)];
    if (wording.name == nullptr) wording.letters = std::move(letters);
    wording.spellings.push_back(&spelling);
  }
  return wordings;
}

}  // namespace

std::vector<StandardForm> standardise(std::span<const Spelling> spellings, Kind kind,
                                      std::span<const AuthorityName> authority) {
  std::map<std::u32string, Wording> wordings = gather(spellings, kind, authority);
  Population population{.expands_initials = kind != Kind::given_name};
  std::vector<const std::string*> names;
  for (auto& [identity, wording] : wordings) {
    names.push_back(wording.name != nullptr ? wording.name : &best_spelling(wording).text);
    if (wording.name == nullptr && wording.spellings.size() > 1) {
      wording.letters = letters_of(*names.back());
    }
    double uses = 0;
    for (const Spelling* spelling : wording.spellings) uses += spelling->uses;
    population.letters.push_back(std::move(wording.letters));
    population.uses.push_back(static_cast<float>(uses));
    population.is_authority.push_back(wording.name != nullptr);
  }
  const std::vector<Descent> descents = find_families(population);

  std::vector<StandardForm> forms;
  for (const Spelling& spelling : spellings) forms.push_back({spelling.text});
  auto descent = descents.begin();
  for (const auto& [identity, wording] : wordings) {
    for (const Spelling* spelling : wording.spellings) {
      forms[spelling - spellings.data()] = {*names[descent->root], descent->confidence};
    }
    ++descent;
  }
  // Two names of the authority may differ only in an accent or a space.
  std::map<std::string_view, const std::string*> exact;
  for (const AuthorityName& entry : authority) exact[entry.name] = &entry.name;
  for (std::size_t at = 0; at < spellings.size(); ++at) {
    if (exact.contains(spellings[at].text)) forms[at] = {spellings[at].text};
  }
  return forms;
}

}  // namespace listreader::standards
