// From links to people. The links that were made join mentions into threads; the user's rulings
// then join and cut those, and always win. Only the threads that a ruling touches are worked on, so
// the same result comes from a whole series or from just those.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "linking/linker.hpp"

namespace listreader::linking {

/// A mention, among others in the order of time.
struct Member {
  std::uint32_t thread = 0;
  std::uint32_t list = 0;                  // in which a person stands only once, or 0
  std::optional<std::uint32_t> linked_to;  // its parent in the thread, which is a tree
  float probability = 0;                   // of that link
};

/// `turns` gives each mention's place in the order of time, and the result is in that order. A
/// thread has the number of its first member, which is its root.
std::vector<Member> make_threads(const Linkage& linkage, std::span<const std::uint32_t> turns);

struct Ruling {
  std::uint32_t one = 0;
  std::uint32_t other = 0;
  bool are_same = false;
};

/// For each member, the first of those who are one person with it. Of rulings that conflict the
/// later wins. A thread is cut at its weakest link, and what hung on a member that is taken out of
/// it stays together.
std::vector<std::uint32_t> group_people(std::span<const Member> members,
                                        std::span<const Ruling> rulings);

}  // namespace listreader::linking
