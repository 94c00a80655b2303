#include "siblings/gazetteer.hpp"

#include "io/error.hpp"
#include "siblings/words.hpp"

namespace listreader::siblings {
namespace {

constexpr std::size_t kSlots = std::size_t{1} << 22;
constexpr std::uint64_t kSenseBits = (std::uint64_t{1} << kSenseCount) - 1;

}  // namespace

Gazetteer::Gazetteer() : slots_(kSlots) {}

std::size_t Gazetteer::slot_of(std::uint64_t hash) const {
  std::size_t slot = hash % kSlots;
  while (slots_[slot] != 0 && (slots_[slot] ^ hash) > kSenseBits) slot = (slot + 1) % kSlots;
  return slot;
}

void Gazetteer::add(std::string_view phrase, Sense sense) {
  const std::uint64_t hash = letters_hash(phrase);
  if (hash == 0) return;
  std::uint64_t& slot = slots_[slot_of(hash)];
  if (slot == 0 && ++size_ == kSlots) {
    throw io::Error("the word lists hold over {} words; reinstall their packages", kSlots);
  }
  slot |= (hash & ~kSenseBits) | std::uint64_t{1} << static_cast<int>(sense);
}

Senses Gazetteer::find(std::string_view phrase) const {
  return slots_[slot_of(letters_hash(phrase))] & kSenseBits;
}

}  // namespace listreader::siblings
