// Hashes that stand for words and features, and a table that numbers them.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

namespace listreader::text {

/// Wide enough that two things in one book do not share a key.
using Key = std::uint64_t;

constexpr Key mix(Key key) { return key; }

template <typename... Rest>
constexpr Key mix(Key first, Key second, Rest... rest) {
  const Key product = (first * 0xD6E8FEB86659FD93ULL + second + 1) * 0x9E3779B97F4A7C15ULL;
  return mix(product ^ (product >> 29U), static_cast<Key>(rest)...);
}

/// A step over a text's characters or bytes. It is quicker than mix(), which is to end the steps.
constexpr Key with_unit(Key key, char32_t unit) {
  return std::rotl((key + unit) * 0x9E3779B97F4A7C15ULL, 31);
}

constexpr Key key_of(std::u32string_view characters) {
  Key key = 1;
  for (const char32_t character : characters) key = with_unit(key, character);
  return mix(key, 0);
}

constexpr Key key_of(std::string_view bytes) {
  Key key = 1;
  for (const char byte : bytes) key = with_unit(key, static_cast<unsigned char>(byte));
  return mix(key, 0);
}

/// Numbers keys from 1, in the order in which they come.
class KeyIndex {
 public:
  /// 0 if the key has no number.
  std::uint32_t find(Key key) const { return slots_[slot_of(key)]; }

  /// Says that the key will soon be looked for.
  void expect(Key key) const { __builtin_prefetch(&slots_[key & (slots_.size() - 1)]); }

  std::uint32_t insert(Key key) {
    const std::uint32_t number = find(key);
    return number != 0 ? number : add(key);
  }

  /// By their numbers. The first is none.
  const std::vector<Key>& keys() const { return keys_; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(keys_.size() - 1); }

 private:
  /// A second probe is a branch that cannot be foreseen, so a table is sparse while that is cheap.
  static constexpr std::size_t kMostSparseSlots = 1U << 17U;

  [[gnu::always_inline]] std::size_t slot_of(Key key) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = key & mask;
    // One branch, which goes the same way for a free slot and for the key's own.
    while (std::min<Key>(slots_[at], keys_[slots_[at]] ^ key) != 0) at = (at + 1) & mask;
    return at;
  }

  [[gnu::noinline]] std::uint32_t add(Key key) {
    if ((slots_.size() < kMostSparseSlots ? 8 : 3) * keys_.size() > slots_.size()) {
      slots_.assign(2 * slots_.size(), 0);
      for (std::uint32_t number = 1; number <= size(); ++number)
        slots_[slot_of(keys_[number])] = number;
    }
    keys_.push_back(key);
    return slots_[slot_of(key)] = size();
  }

  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(64);  // numbers, or 0
  std::vector<Key> keys_{0};  // by number; common ones mostly come early, and so stay in the cache
};

}  // namespace listreader::text
