#include "linking/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace listreader::linking {
namespace {

// Relatives share more than a surname. Of the people of one surname, about so many share a given
// one's address, trade or father.
constexpr float kAtOneAddress = 0.2F;
constexpr float kInOneTrade = 0.05F;
constexpr float kOfOneName = 0.15F;  // in a register, which spans generations
constexpr float kOfOneFather = 4;
constexpr float kLikeliest = 0.6F;

constexpr float kSameShop = 0.1F;  // whoever takes over a shop takes over its trade
// How much rarer it is for a name to be misread as another common one than as nonsense.
constexpr float kPlainName = 0.25F;
constexpr float kPlainSurnames = 0.1F;

constexpr float kUnmarkedWoman = 0.004F;  // that a title is lost or gained, if nothing suggests one

// An heir has all else in common with the dead, however rare it is. So these bound the odds.
constexpr float kMisreadOverHeir = 12;
constexpr float kMisreadOverWidow = 60;

constexpr float kSameDay = 0.01F;  // twins, and those buried together

bool is_better(const Agreement& one, const Agreement& other) {
  return std::pair(one.level, one.chance) < std::pair(other.level, other.chance);
}

class Comparer {
 public:
  Comparer(const Vocabulary& vocabulary, const Profile& known, const Profile& newcomer)
      : vocabulary_(vocabulary), known_(known), newcomer_(newcomer) {}

  std::optional<Comparison> compare(float people) {
    const Agreement given = best(Aspect::given, &Phrases::compare_given_names);
    const Agreement address = best_address();
    Agreement surname = best_surname();
    const bool has_names = known_.has(Aspect::given) && newcomer_.has(Aspect::given);
    const bool is_misnamed = has_names && given.level == Level::different;
    const int against = (is_misnamed ? 1 : 0) + (surname.level == Level::different ? 1 : 0);
    if (against == 2 && address.level > Level::alike) return std::nullopt;
    const Agreement trade = best(Aspect::trade, &Phrases::compare_words);
    if (against > 0 && address.level == Level::different && trade.level == Level::different &&
        !known_.has(Aspect::alias)) {
      return std::nullopt;
    }

    // A value is no commoner for this person's own mentions, of whom as many are still to come.
    const float own = (known_.mentions + 1) / vocabulary_.phrases(Aspect::surname).uses();
    surname.chance = std::max(surname.chance - own, surname.chance / 4);
    note(Aspect::surname, surname);
    result_.surname_rarity = std::exchange(result_.rarity, 1);
    result_.surname_doubt = 1 - known_.surname_confidence * newcomer_.surname_confidence;
    if (surname.level == Level::different && is_plain(known_, Aspect::surname) &&
        is_plain(newcomer_, Aspect::surname)) {
      result_.rarity *= std::min(kPlainSurnames + 10 * result_.surname_doubt, 1.0F);
    }
    const float namesakes = std::max(people * surname.chance, 1.0F);
    const auto among_kin = [&](Agreement agreement, float relatives) {
      if (surname.level > Level::alike || agreement.level == Level::different) return agreement;
      if (agreement.level > Level::alike) relatives /= 4;
      const float chance = std::min(agreement.chance + relatives / namesakes, kLikeliest);
      return Agreement{agreement.level, std::max(agreement.chance, chance)};
    };
    note(Aspect::given, among_kin(given, known_.is_dated ? kOfOneName : 0));
    if (is_misnamed) {
      const float misread = misreading_ratio(known_) * misreading_ratio(newcomer_);
      result_.rarity *= misread;
      result_.most_odds = kMisreadOverHeir * misread * misread;
    }
    note(Aspect::street, among_kin(address, kAtOneAddress));
    Agreement shop = among_kin(trade, kInOneTrade);
    if (address.level == Level::same) shop.chance = std::max(shop.chance, kSameShop);
    note(Aspect::trade, shop);
    note(Aspect::alias, best(Aspect::alias, &Phrases::compare_surnames));
    note(Aspect::place, among_kin(best(Aspect::place, &Phrases::compare_words), 1));
    note(Aspect::note, among_kin(best(Aspect::note, &Phrases::compare_words), kInOneTrade));
    const Agreement father = best(Aspect::father, &Phrases::compare_given_names);
    note(Aspect::father, among_kin(father, kOfOneFather));
    note(Aspect::mother, among_kin(best(Aspect::mother, &Phrases::compare_given_names),
                                   father.level <= Level::partly ? namesakes : kOfOneFather));
    note(Aspect::spouse, best(Aspect::spouse, &Phrases::compare_given_names));
    for (const Aspect day : {Aspect::birth, Aspect::death}) {
      note(day, share_a_value(day) ? Agreement{Level::same, kSameDay} : Agreement{});
    }
    const float status = status_ratio();
    result_.rarity *= status * life_ratio();
    if (!known_.is_dated && known_.is_marked_woman() != newcomer_.is_marked_woman()) {
      result_.most_odds = std::min(result_.most_odds, kMisreadOverWidow * status);
    }
    return result_;
  }

  bool conflict() const {
    for (const Aspect name : {Aspect::given, Aspect::father, Aspect::mother, Aspect::spouse}) {
      const bool have_it = known_.has(name) && newcomer_.has(name);
      if (have_it && best(name, &Phrases::compare_given_names).level > Level::partly) return true;
    }
    const bool have_births = known_.has(Aspect::birth) && newcomer_.has(Aspect::birth);
    return (have_births && !share_a_value(Aspect::birth)) || status_ratio() * life_ratio() < 0.2F;
  }

 private:
  using Compare = Agreement (Phrases::*)(std::uint32_t, std::uint32_t) const;

  // Calls visit(known place, newcomer's place) for each two values.
  template <typename Visit>
  void each_pair(Aspect known, Aspect newcomer, Visit visit) const {
    for (std::size_t at = 0; at < Profile::kValues && known_.values(known)[at] != 0; ++at) {
      for (std::size_t own = 0; own < 2 && newcomer_.values(newcomer)[own] != 0; ++own) {
        visit(at, own);
      }
    }
  }

  Agreement best(Aspect known, Aspect newcomer, Compare compare_two) const {
    Agreement best;
    each_pair(known, newcomer, [&](std::size_t at, std::size_t own) {
      if (best.level == Level::same) return;
      const bool conflict = known == Aspect::surname && newcomer == Aspect::surname &&
                            known_.surnames_by[at] != SurnameBy::unknown &&
                            newcomer_.surnames_by[own] != SurnameBy::unknown &&
                            known_.surnames_by[at] != newcomer_.surnames_by[own];
      if (conflict) return;
      best = std::min(best,
                      (vocabulary_.phrases(known).*compare_two)(known_.values(known)[at],
                                                                newcomer_.values(newcomer)[own]),
                      is_better);
    });
    return best;
  }

  Agreement best(Aspect aspect, Compare compare_two) const {
    return best(aspect, aspect, compare_two);
  }

  bool is_plain(const Profile& profile, Aspect name) const {
    return profile.has(name) && vocabulary_.phrases(name).is_plain(profile.values(name)[0]);
  }

  float misreading_ratio(const Profile& profile) const {
    const Phrases& names = vocabulary_.phrases(Aspect::given);
    if (names.word_size(names.first_word(profile.values(Aspect::given)[0])) < 3) return 1;
    return is_plain(profile, Aspect::given) ? kPlainName : 2 * kPlainName;
  }

  bool share_a_value(Aspect aspect) const {
    bool found = false;
    each_pair(aspect, aspect, [&](std::size_t at, std::size_t own) {
      found |= known_.values(aspect)[at] == newcomer_.values(aspect)[own];
    });
    return found;
  }

  // Half of a double name may have been taken for the whole.
  Agreement best_surname() const {
    const Agreement direct = best(Aspect::surname, &Phrases::compare_surnames);
    if (direct.level <= Level::alike) return direct;
    const Agreement crossed =
        std::min(best(Aspect::alias, Aspect::surname, &Phrases::compare_surnames),
                 best(Aspect::surname, Aspect::alias, &Phrases::compare_surnames), is_better);
    return crossed.level <= Level::alike ? Agreement{Level::weakly, crossed.chance} : direct;
  }

  Agreement best_address() const {
    Agreement best;
    each_pair(Aspect::street, Aspect::street, [&](std::size_t at, std::size_t own) {
      if (best.level == Level::same) return;
      const std::uint32_t street = known_.values(Aspect::street)[at];
      const std::uint32_t house = known_.values(Aspect::house)[at];
      const std::uint32_t own_street = newcomer_.values(Aspect::street)[own];
      const std::uint32_t own_house = newcomer_.values(Aspect::house)[own];
      const Agreement streets =
          vocabulary_.phrases(Aspect::street).compare_words(street, own_street);
      const float house_share = vocabulary_.phrases(Aspect::house).share(house);
      Agreement both;
      if (house == own_house && streets.level <= Level::alike) {
        both = {Level::same, std::max(vocabulary_.address_share(street, house),
                                      vocabulary_.address_share(own_street, house))};
      } else if (house == own_house && house != 0 && streets.level != Level::different) {
        both = {Level::alike, std::min(3 * house_share, 1.0F) * streets.chance};
      } else if (streets.level <= Level::partly) {
        both = {Level::partly, streets.chance};
      } else if (house == own_house && house != 0) {
        both = {Level::weakly, house_share};
      }
      best = std::min(best, both, is_better);
    });
    return best;
  }

  void note(Aspect aspect, Agreement agreement) {
    Outcome outcome = static_cast<Outcome>(agreement.level);
    if (!known_.has(aspect) || !newcomer_.has(aspect)) {
      outcome = known_.has(aspect)      ? Outcome::lost
                : newcomer_.has(aspect) ? Outcome::gained
                                        : Outcome::neither;
    } else {
      result_.rarity /= std::max(agreement.chance, 1e-6F);
    }
    result_.outcomes(aspect) = static_cast<std::uint8_t>(outcome);
  }

  // These are not learnt: a widow at her husband's address would teach that she is he.
  float status_ratio() const {
    float ratio = 1;
    if (known_.generation != newcomer_.generation) {
      const bool are_marked =
          known_.generation != Generation::unmarked && newcomer_.generation != Generation::unmarked;
      ratio = are_marked ? 0.05F : newcomer_.generation == Generation::younger ? 0.1F : 0.4F;
    } else if (known_.generation != Generation::unmarked) {
      ratio = 10;
    }
    const bool is_register = known_.is_dated;
    if (known_.status == newcomer_.status) {
      return ratio * (known_.status == Status::unmarked || is_register ? 1 : 6.0F);
    }
    if (known_.status == Status::firm || newcomer_.status == Status::firm) return ratio * 0.1F;
    if (is_register) return ratio;
    if (known_.is_marked_woman() && newcomer_.is_marked_woman()) return ratio * 0.5F;
    const float share = vocabulary_.womanliness(known_.is_marked_woman() ? newcomer_ : known_);
    return ratio * (kUnmarkedWoman + std::min(4 * std::pow(share, 2.5F), 1.0F));
  }

  float life_ratio() const {
    constexpr float kSpan = 82;  // the years in which someone in a directory may have been born
    constexpr float kNever = 1e-4F;
    const Life& one = known_.life;
    const Life& other = newcomer_.life;
    if (one.alive > other.died + 1 || other.alive > one.died + 1) return kNever;
    const bool both_died = one.died != Life::kNever && other.died != Life::kNever;
    if (both_died && std::abs(one.died - other.died) > 1) return kNever;
    const auto [narrow, wide] =
        std::minmax<float>({static_cast<float>(one.born_to - one.born_from + 1),
                            static_cast<float>(other.born_to - other.born_from + 1)});
    const auto overlap = static_cast<float>(std::min(one.born_to, other.born_to) -
                                            std::max(one.born_from, other.born_from) + 1);
    if (overlap <= 0 && known_.has(Aspect::birth) && newcomer_.has(Aspect::birth)) return kNever;
    if (overlap <= 0) return std::max(std::pow(wide < 10 ? 0.15F : 0.45F, 1 - overlap), kNever);
    return overlap / narrow * std::clamp(kSpan / wide, 1.0F, 25.0F);
  }

  const Vocabulary& vocabulary_;
  const Profile& known_;
  const Profile& newcomer_;
  Comparison result_;
};

}  // namespace

std::optional<Comparison> compare(const Vocabulary& vocabulary, const Profile& known,
                                  const Profile& newcomer, float people) {
  return Comparer(vocabulary, known, newcomer).compare(people);
}

bool conflict(const Vocabulary& vocabulary, const Profile& one, const Profile& other) {
  return Comparer(vocabulary, one, other).conflict();
}

}  // namespace listreader::linking
