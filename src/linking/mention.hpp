// A mention is one person named in one record, with all that the record says of him or her.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/key.hpp"

namespace listreader::linking {

/// What is compared. An address is a street and a house, in the same place among their values.
enum class Aspect : std::uint8_t {
  surname,
  alias,  // a maiden name, or the second half of a double name
  given,
  trade,
  street,
  house,
  place,
  note,    // whatever has no role: an employer, an honour, a late husband
  father,  // given names, as are the next two
  mother,
  spouse,
  birth,  // whole dates
  death,
};
inline constexpr std::size_t kAspects = 13;

template <typename Value>
struct ByAspect : std::array<Value, kAspects> {
  Value& operator()(Aspect aspect) { return (*this)[static_cast<std::size_t>(aspect)]; }
  const Value& operator()(Aspect aspect) const { return (*this)[static_cast<std::size_t>(aspect)]; }
};

/// Numbers distinct texts from 1. The empty one is 0.
class Texts {
 public:
  std::uint32_t add(std::string_view text);
  const std::string& operator[](std::uint32_t number) const { return texts_[number]; }
  std::size_t size() const { return texts_.size(); }

 private:
  text::KeyIndex index_;
  std::deque<std::string> texts_{1};
};

/// What a title or a word beside the name says.
enum class Status : std::uint8_t { unmarked, married_woman, unmarried_woman, firm };
enum class Sex : std::uint8_t { unknown, man, woman };
enum class Generation : std::uint8_t { unmarked, younger, elder };
/// In a register, a woman born Smith is not the wife of a Smith.
enum class SurnameBy : std::uint8_t { unknown, birth, marriage };

/// In years. What is not known is left wide open.
struct Life {
  static constexpr std::int16_t kNever = 9999;

  std::int16_t born_from = -kNever;
  std::int16_t born_to = kNever;
  std::int16_t alive = -kNever;  // the last year in which the person surely was
  std::int16_t died = kNever;

  void born_within(int from, int to) {
    // Of two claims that conflict, the earlier one stands.
    if (from > born_to || to < born_from) return;
    born_from = static_cast<std::int16_t>(std::max<int>(born_from, from));
    born_to = static_cast<std::int16_t>(std::min<int>(born_to, to));
  }
  void alive_in(int year) { alive = static_cast<std::int16_t>(std::max<int>(alive, year)); }
};

struct Mention {
  ByAspect<std::array<std::uint32_t, 2>> values{};  // texts; the second of each is rare
  std::uint32_t record = 0;                         // its number in its book, from 1
  std::uint32_t key = 0;                            // of the record
  std::uint32_t object = 0;                         // its label in the record
  std::uint32_t name = 0;                           // as it is shown
  std::uint32_t section = 0;                        // rises with each section of the series
  std::uint32_t partners_surname = 0;  // which a bride takes; it may be a groom's bride's
  float surname_confidence = 1;
  Life life;
  std::optional<std::int16_t> year;
  Status status = Status::unmarked;
  Generation generation = Generation::unmarked;
  SurnameBy surname_by = SurnameBy::unknown;
  Sex sex = Sex::unknown;
  bool is_topic = true;   // the record's own person, and no relative
  bool is_dated = false;  // its form has events, as a register's does
};

struct Volume {
  std::string name;
  std::optional<int> year;
  std::size_t first = 0;  // of its mentions
  std::size_t end = 0;
};

/// Everyone named in a series, in the order of its volumes, which is that of time.
struct Census {
  std::vector<Volume> volumes;
  std::deque<Mention> mentions;
  Texts texts;
};

}  // namespace listreader::linking
