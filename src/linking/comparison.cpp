#include "linking/comparison.hpp"

#include <algorithm>
#include <utility>

namespace listreader::linking {
namespace {

// Relatives share more than a surname. Of the people of one surname, about so many share a given
// one's address, trade, name, place or father.
constexpr float kAtOneAddress = 0.2F;
constexpr float kInOneTrade = 0.05F;
constexpr float kOfOneName = 0.15F;  // in a register, which spans generations
constexpr float kInOnePlace = 1;
constexpr float kOfOneFather = 4;
constexpr float kLikeliest = 0.6F;

constexpr float kSameShop = 0.1F;  // whoever takes over a shop takes over its trade

// How much rarer it is for a name to be misread as another common one than as nonsense.
constexpr float kPlainName = 0.25F;
constexpr float kPlainSurnames = 0.1F;

// An heir has all else in common with the dead, however rare it is. So these bound the odds.
constexpr float kMisreadOverHeir = 12;
constexpr float kMisreadOverWidow = 60;

class Comparer {
 public:
  explicit Comparer(const ProfilePair& pair) : pair_(pair) {}

  std::optional<Comparison> compare(float people) {
    const Agreement given = pair_.agreement(Aspect::given);
    const Agreement address = pair_.agreement(Aspect::street);
    surname_ = pair_.agreement(Aspect::surname);
    const bool is_misnamed = pair_.both_have(Aspect::given) && given.level == Level::different;
    const int against = (is_misnamed ? 1 : 0) + (surname_.level == Level::different ? 1 : 0);
    if (against == 2 && address.level > Level::alike) return std::nullopt;
    const Agreement trade = pair_.agreement(Aspect::trade);
    if (against > 0 && address.level == Level::different && trade.level == Level::different &&
        !pair_.known.has(Aspect::alias)) {
      return std::nullopt;
    }
    weigh_surname(people);
    record(Aspect::given, among_kin(given, pair_.known.is_dated ? kOfOneName : 0));
    record(Aspect::street, among_kin(address, kAtOneAddress));
    Agreement shop = among_kin(trade, kInOneTrade);
    if (address.level == Level::same) shop.chance = std::max(shop.chance, kSameShop);
    record(Aspect::trade, shop);
    weigh_the_rest();
    weigh_heirs(is_misnamed);
    return result_.rarity > 0 ? std::optional(result_) : std::nullopt;
  }

 private:
  void weigh_surname(float people) {
    // A surname is no commoner for this person's own mentions.
    const Phrases& surnames = pair_.vocabulary.phrases(Aspect::surname);
    const float own = (pair_.known.mentions + 1) / surnames.uses();
    surname_.chance = std::max(surname_.chance - own, surname_.chance / 4);
    namesakes_ = std::max(people * surname_.chance, 1.0F);
    record(Aspect::surname, surname_);
    result_.surname_rarity = std::exchange(result_.rarity, 1);
    result_.surname_doubt = 1 - pair_.known.surname_confidence * pair_.newcomer.surname_confidence;
    if (surname_.level == Level::different && is_plain(pair_.known, Aspect::surname) &&
        is_plain(pair_.newcomer, Aspect::surname)) {
      result_.rarity *= std::min(kPlainSurnames + 10 * result_.surname_doubt, 1.0F);
    }
  }

  void weigh_the_rest() {
    using enum Aspect;
    record(place, among_kin(pair_.agreement(place), kInOnePlace));
    record(Aspect::note, among_kin(pair_.agreement(Aspect::note), kInOneTrade));
    const Agreement fathers = pair_.agreement(father);
    record(father, among_kin(fathers, kOfOneFather));
    record(mother, among_kin(pair_.agreement(mother),
                             fathers.level <= Level::partly ? namesakes_ : kOfOneFather));
    for (const Aspect aspect : {alias, spouse, birth, death})
      record(aspect, pair_.agreement(aspect));
    result_.rarity *= pair_.life_ratio();
  }

  void weigh_heirs(bool is_misnamed) {
    if (is_misnamed) {
      const float misread = misreading_ratio(pair_.known) * misreading_ratio(pair_.newcomer);
      result_.rarity *= misread;
      result_.most_odds = kMisreadOverHeir * misread * misread;
    }
    const float status = pair_.status_ratio();
    result_.rarity *= status;
    if (!pair_.known.is_dated &&
        pair_.known.is_marked_woman() != pair_.newcomer.is_marked_woman()) {
      result_.most_odds = std::min(result_.most_odds, kMisreadOverWidow * status);
    }
  }

  Agreement among_kin(Agreement agreement, float relatives) const {
    if (surname_.level > Level::alike || agreement.level == Level::different) return agreement;
    if (agreement.level > Level::alike) relatives /= 4;
    const float chance = std::min(agreement.chance + relatives / namesakes_, kLikeliest);
    return {agreement.level, std::max(agreement.chance, chance)};
  }

  bool is_plain(const Profile& profile, Aspect name) const {
    return profile.has(name) && pair_.vocabulary.phrases(name).is_plain(profile.values(name)[0]);
  }

  // An initial is easily misread.
  float misreading_ratio(const Profile& profile) const {
    const Phrases& names = pair_.vocabulary.phrases(Aspect::given);
    if (names.word_size(names.first_word(profile.values(Aspect::given)[0])) < 3) return 1;
    return is_plain(profile, Aspect::given) ? kPlainName : 2 * kPlainName;
  }

  void record(Aspect aspect, Agreement agreement) {
    auto outcome = static_cast<Outcome>(agreement.level);
    if (pair_.both_have(aspect)) {
      result_.rarity /= std::max(agreement.chance, 1e-6F);
    } else if (pair_.known.has(aspect)) {
      outcome = Outcome::lost;
    } else {
      outcome = pair_.newcomer.has(aspect) ? Outcome::gained : Outcome::neither;
    }
    result_.outcomes(aspect) = static_cast<std::uint8_t>(outcome);
  }

  const ProfilePair& pair_;
  Agreement surname_;
  float namesakes_ = 1;  // about how many known people have the surname
  Comparison result_;
};

}  // namespace

std::optional<Comparison> compare(const ProfilePair& pair, float people) {
  return Comparer(pair).compare(people);
}

}  // namespace listreader::linking
