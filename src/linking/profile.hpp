// What is known of a person, in the form in which it is compared: from one mention, or from many.
#pragma once

#include <functional>
#include <span>

#include "linking/mention.hpp"
#include "linking/phrases.hpp"
#include "standards/kind.hpp"

namespace listreader::linking {

/// The standard form of a spelling, if it has a sure one, or else the spelling.
using StandardOf = std::function<std::string_view(standards::Kind, std::string_view)>;

struct Profile {
  static constexpr std::size_t kValues = 3;

  ByAspect<std::array<std::uint32_t, kValues>> values{};  // phrases, the latest first
  std::array<SurnameBy, kValues> surnames_by{};
  float surname_confidence = 1;
  float mentions = 1;
  Life life;
  Status status = Status::unmarked;
  Sex sex = Sex::unknown;
  Generation generation = Generation::unmarked;
  bool is_dated = false;

  bool has(Aspect aspect) const { return values(aspect)[0] != 0; }
  bool is_marked_woman() const {
    return status == Status::married_woman || status == Status::unmarried_woman;
  }
};

/// The values of a series, with how common each is.
class Vocabulary {
 public:
  /// The census must outlive it.
  Vocabulary(const Census& census, const StandardOf& standard_of);

  const Phrases& phrases(Aspect aspect) const { return phrases_(table_of(aspect)); }
  float address_share(std::uint32_t street, std::uint32_t house) const;
  /// Of those with its first given name, or else its trade, the share who are known to be women.
  float womanliness(const Profile& profile) const;

  Profile profile_of(const Mention& mention) const;
  /// Adds what a further mention says.
  void absorb(Profile& profile, const Profile& later) const;

 private:
  struct Women {
    float women = 0;
    float all = 0;
  };

  static Aspect table_of(Aspect aspect);
  std::uint32_t phrase_of(Aspect aspect, std::uint32_t text) const {
    return phrase_by_text_(table_of(aspect))[text];
  }
  /// Its texts, with any that was plainly given the wrong field moved to the right one.
  ByAspect<std::array<std::uint32_t, 2>> texts_of(const Mention& mention) const;
  void learn(Aspect aspect, std::uint32_t text, const StandardOf& standard_of);
  void count(const Mention& mention);

  const Texts& texts_;
  std::vector<std::array<std::uint32_t, 3>> uses_;  // of each text, as surname, given name, trade
  ByAspect<Phrases> phrases_;
  ByAspect<std::vector<std::uint32_t>> phrase_by_text_;
  text::KeyIndex addresses_;
  std::vector<float> address_uses_{0};
  float all_addresses_ = 20;
  std::vector<Women> women_by_name_;  // by word
  std::vector<Women> women_by_trade_;
};

}  // namespace listreader::linking
