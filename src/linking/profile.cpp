#include "linking/profile.hpp"

#include <algorithm>
#include <limits>

#include "linking/names.hpp"
#include "text/folding.hpp"

namespace listreader::linking {
namespace {

constexpr std::uint32_t kUnlearnt = std::numeric_limits<std::uint32_t>::max();

// The fields that the extractor may take for one another.
constexpr std::array kConfused{Aspect::surname, Aspect::given, Aspect::trade};

std::optional<standards::Kind> kind_of(Aspect table) {
  if (table == Aspect::given) return standards::Kind::given_name;
  if (table == Aspect::trade) return standards::Kind::occupation;
  if (table == Aspect::street) return standards::Kind::street;
  if (table == Aspect::place) return standards::Kind::place;
  return std::nullopt;
}

// The place of the same value, or else the last.
template <typename Values, typename IsSame>
std::ptrdiff_t place_to_give_up(const Values& values, IsSame is_same) {
  std::size_t at = 0;
  while (at + 1 < values.size() && !is_same(at)) ++at;
  return static_cast<std::ptrdiff_t>(at);
}

template <typename Values>
void put_first(Values& values, std::ptrdiff_t given_up, typename Values::value_type value) {
  std::shift_right(values.begin(), values.begin() + given_up + 1, 1);
  values.front() = value;
}

}  // namespace

Aspect Vocabulary::table_of(Aspect aspect) {
  if (aspect == Aspect::alias) return Aspect::surname;
  return aspect >= Aspect::father && aspect <= Aspect::spouse ? Aspect::given : aspect;
}

Vocabulary::Vocabulary(const Census& census, const StandardOf& standard_of) : texts_(census.texts) {
  for (std::size_t at = 0; at < kAspects; ++at) {
    if (table_of(Aspect(at)) != Aspect(at)) continue;
    phrase_by_text_[at].assign(texts_.size(), kUnlearnt);
    phrase_by_text_[at][0] = 0;
  }
  uses_.resize(texts_.size());
  for (const Mention& mention : census.mentions) {
    for (std::size_t at = 0; at < kConfused.size(); ++at)
      ++uses_[mention.values(kConfused[at])[0]][at];
  }
  for (const Mention& mention : census.mentions) {
    const auto texts = texts_of(mention);
    for (std::size_t at = 0; at < kAspects; ++at) {
      for (const std::uint32_t text : texts[at]) learn(Aspect(at), text, standard_of);
    }
    learn(Aspect::surname, mention.partners_surname, standard_of);
  }
  women_by_name_.resize(phrases(Aspect::given).word_count());
  women_by_trade_.resize(phrases(Aspect::trade).size());
  for (const Mention& mention : census.mentions) count(mention);
}

ByAspect<std::array<std::uint32_t, 2>> Vocabulary::texts_of(const Mention& mention) const {
  constexpr std::uint32_t kPlainly = 4;  // times as often
  auto texts = mention.values;
  for (std::size_t from = kConfused.size(); from-- > 0;) {
    auto& values = texts(kConfused[from]);
    const auto& uses = uses_[values[0]];
    const auto usual = static_cast<std::size_t>(std::ranges::max_element(uses) - uses.begin());
    auto& home = texts(kConfused[usual]);
    const bool is_sure = from == 0 && mention.surname_confidence > 0.99F;
    // Many a given name is also a surname, and many a surname a trade.
    if (values[0] == 0 || usual == 0 || is_sure || uses[usual] < kPlainly * uses[from] ||
        home[1] != 0)
      continue;
    home = {values[0], home[0]};
    values = {values[1], 0};
  }
  return texts;
}

void Vocabulary::learn(Aspect aspect, std::uint32_t text, const StandardOf& standard_of) {
  const Aspect table = table_of(aspect);
  std::uint32_t& phrase = phrase_by_text_(table)[text];
  if (phrase != kUnlearnt) return;
  const auto kind = kind_of(table);
  std::vector<std::string> words;
  if (kind || table == Aspect::note) {
    words = text::folded_words(kind ? standard_of(*kind, texts_[text]) : texts_[text]);
  } else {
    words = {table == Aspect::surname ? plain_surname(texts_[text]) : texts_[text]};
    if (words.front().empty()) words.clear();
  }
  phrase = phrases_(table).add(words);
}

void Vocabulary::count(const Mention& mention) {
  const auto texts = texts_of(mention);
  const auto phrase = [&](Aspect aspect, std::size_t at) {
    return phrase_of(aspect, texts(aspect)[at]);
  };
  for (std::size_t at = 0; at < 2; ++at) {
    for (std::size_t aspect = 0; aspect < kAspects; ++aspect) {
      const std::uint32_t value = phrase(Aspect(aspect), at);
      if (value != 0) phrases_(table_of(Aspect(aspect))).count(value);
    }
    if (phrase(Aspect::street, at) == 0) continue;
    const auto address =
        addresses_.insert(text::mix(phrase(Aspect::street, at), phrase(Aspect::house, at)));
    address_uses_.resize(addresses_.size() + 1);
    ++address_uses_[address];
    ++all_addresses_;
  }
  const auto note = [&](Women& count) {
    ++count.all;
    if (mention.sex == Sex::woman) ++count.women;
  };
  const std::uint32_t given = phrase(Aspect::given, 0);
  if (given != 0) note(women_by_name_[phrases(Aspect::given).first_word(given)]);
  note(women_by_trade_[phrase(Aspect::trade, 0)]);
}

float Vocabulary::address_share(std::uint32_t street, std::uint32_t house) const {
  return address_uses_[addresses_.find(text::mix(street, house))] / all_addresses_;
}

float Vocabulary::womanliness(const Profile& profile) const {
  const Phrases& names = phrases(Aspect::given);
  const std::uint32_t given = profile.values(Aspect::given)[0];
  const bool is_named = given != 0 && names.word_size(names.first_word(given)) > 1;
  const Women& count = is_named ? women_by_name_[names.first_word(given)]
                                : women_by_trade_[profile.values(Aspect::trade)[0]];
  // One may be the widow who goes by the name.
  return (std::max(count.women - (profile.is_dated ? 0.0F : 1.0F), 0.0F) + 0.2F) / (count.all + 2);
}

Profile Vocabulary::profile_of(const Mention& mention) const {
  Profile profile{.surnames_by = {mention.surname_by},
                  .surname_confidence = mention.surname_confidence,
                  .life = mention.life,
                  .status = mention.status,
                  .sex = mention.sex,
                  .generation = mention.generation,
                  .is_dated = mention.is_dated};
  const auto texts = texts_of(mention);
  for (std::size_t at = 0; at < kAspects; ++at) {
    auto& values = profile.values[at];
    values = {phrase_of(Aspect(at), texts[at][0]), phrase_of(Aspect(at), texts[at][1])};
    const bool is_paired = Aspect(at) == Aspect::street || Aspect(at) == Aspect::house;
    if (values[0] == 0 && !is_paired) std::swap(values[0], values[1]);
  }
  if (!mention.is_dated) return profile;
  auto& surnames = profile.values(Aspect::surname);
  constexpr float kWomansName = 0.15F;  // most records do not say that someone is a woman
  if (mention.partners_surname != 0 &&
      (mention.sex == Sex::woman || womanliness(profile) > kWomansName)) {
    const std::size_t free = surnames[0] == 0 ? 0 : 1;
    surnames[free] = phrase_of(Aspect::surname, mention.partners_surname);
    profile.surnames_by[free] = SurnameBy::marriage;
  } else if (mention.status == Status::married_woman && mention.surname_by == SurnameBy::unknown) {
    profile.surnames_by[0] = SurnameBy::marriage;
  }
  return profile;
}

void Vocabulary::absorb(Profile& profile, const Profile& later) const {
  const Phrases& names = phrases(Aspect::given);
  for (std::size_t from = Profile::kValues; from-- > 0;) {
    for (std::size_t aspect = 0; aspect < kAspects; ++aspect) {
      const std::uint32_t value = later.values[aspect][from];
      auto& values = profile.values[aspect];
      if (value == 0 || Aspect(aspect) == Aspect::house) continue;
      const std::uint32_t house = later.values(Aspect::house)[from];
      auto& houses = profile.values(Aspect::house);
      std::uint32_t kept = value;
      const auto given_up = place_to_give_up(values, [&](std::size_t at) {
        if (Aspect(aspect) == Aspect::street) return values[at] == value && houses[at] == house;
        if (Aspect(aspect) != Aspect::given || values[at] == 0) return values[at] == value;
        // Only the fuller name is kept, or a Johann who was once "J." could become a Jakob.
        if (names.compare_given_names(values[at], value).level > Level::partly) return false;
        if (names.letters(values[at]).size() > names.letters(value).size()) kept = values[at];
        return true;
      });
      put_first(values, given_up, kept);
      if (Aspect(aspect) == Aspect::street) put_first(houses, given_up, house);
      if (Aspect(aspect) == Aspect::surname) {
        const SurnameBy by = later.surnames_by[from];
        const bool is_known = by == SurnameBy::unknown && later.is_dated;
        put_first(profile.surnames_by, given_up, is_known ? profile.surnames_by[given_up] : by);
      }
    }
  }
  profile.surname_confidence = std::max(profile.surname_confidence, later.surname_confidence);
  profile.mentions += later.mentions;
  profile.life.born_within(later.life.born_from, later.life.born_to);
  profile.life.alive_in(later.life.alive);
  profile.life.died = std::min(profile.life.died, later.life.died);
  if (later.status != Status::unmarked) profile.status = later.status;
  if (later.sex != Sex::unknown) profile.sex = later.sex;
  if (later.generation != Generation::unmarked) profile.generation = later.generation;
}

}  // namespace listreader::linking
