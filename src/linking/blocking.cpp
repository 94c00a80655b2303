#include "linking/blocking.hpp"

namespace listreader::linking {
namespace {

constexpr std::uint32_t kLargestBlock = 16;  // sharing a key with more says too little

enum Tag : text::Key {
  kSurname = 1,
  kAndInitial,
  kAndName,
  kAndTrade,
  kAndStreet,
  kAndHouse,
  kAndRelative,
  kStart,
  kEnd,
  kAddressAndInitial,
  kAddressAndTrade,
  kNameAndTrade,
};

}  // namespace

template <typename Take>
void Blocks::each_key(const Profile& profile, Take take) const {
  const auto letters = [&](Aspect aspect, std::size_t at = 0) {
    return std::u32string_view(vocabulary_.phrases(aspect).letters(profile.values(aspect)[at]));
  };
  const auto stem = [&](Aspect aspect, std::size_t at = 0) {
    return text::key_of(letters(aspect, at).substr(0, 3));
  };
  const text::Key initial = initial_of(letters(Aspect::given));
  const auto& streets = profile.values(Aspect::street);
  const auto& houses = profile.values(Aspect::house);
  for (const auto& [aspect, at] : {std::pair(Aspect::surname, 0), std::pair(Aspect::surname, 1),
                                   std::pair(Aspect::alias, 0)}) {
    const std::uint32_t surname = profile.values(aspect)[at];
    if (surname == 0) continue;
    if (aspect == Aspect::surname) {
      const std::u32string_view name = letters(aspect, at);
      take(text::mix(kStart, text::key_of(name.substr(0, 4)), initial));
      take(text::mix(kEnd,
                     text::key_of(name.substr(name.size() - std::min<std::size_t>(name.size(), 4))),
                     initial));
    }
    if (take(text::mix(kSurname, surname))) continue;
    if (!take(text::mix(kAndInitial, surname, initial))) {
      take(text::mix(kAndName, surname, profile.values(Aspect::given)[0]));
    }
    for (const Aspect relative : {Aspect::father, Aspect::spouse}) {
      if (profile.has(relative)) take(text::mix(kAndRelative, surname, initial, stem(relative)));
    }
    for (std::size_t each = 0; each < 2; ++each) {
      if (profile.values(Aspect::trade)[each] != 0) {
        take(text::mix(kAndTrade, surname, stem(Aspect::trade, each)));
      }
      if (streets[each] != 0) take(text::mix(kAndStreet, surname, streets[each]));
      if (houses[each] != 0) take(text::mix(kAndHouse, surname, houses[each]));
    }
  }
  for (std::size_t each = 0; each < 2 && streets[each] != 0; ++each) {
    take(text::mix(kAddressAndInitial, streets[each], houses[each], initial));
    if (profile.has(Aspect::trade)) {
      take(text::mix(kAddressAndTrade, houses[each], stem(Aspect::trade),
                     initial_of(letters(Aspect::street, each))));
    }
  }
  if (profile.has(Aspect::given) && profile.has(Aspect::trade)) {
    take(text::mix(kNameAndTrade, profile.values(Aspect::given)[0],
                   profile.values(Aspect::trade)[0]));
  }
}

void Blocks::clear() {
  index_ = {};
  blocks_.resize(1);
  members_.resize(1);
}

void Blocks::add(std::uint32_t track, const Profile& profile) {
  each_key(profile, [&](text::Key key) {
    const std::uint32_t number = index_.insert(key);
    if (number == blocks_.size()) blocks_.emplace_back();
    Block& block = blocks_[number];
    if (block.size > kLargestBlock) return false;
    for (std::uint32_t at = block.last; at != 0; at = members_[at].before) {
      if (members_[at].track == track) return false;
    }
    members_.push_back({track, block.last});
    block = {static_cast<std::uint32_t>(members_.size() - 1), block.size + 1};
    return false;
  });
}

void Blocks::find(const Profile& newcomer, std::vector<std::uint32_t>& tracks) const {
  each_key(newcomer, [&](text::Key key) {
    const Block& block = blocks_[index_.find(key)];
    if (block.size > kLargestBlock) return false;
    for (std::uint32_t at = block.last; at != 0; at = members_[at].before) {
      tracks.push_back(members_[at].track);
    }
    return true;
  });
}

}  // namespace listreader::linking
