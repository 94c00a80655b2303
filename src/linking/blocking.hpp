// Finds the few known people whom a newcomer is worth comparing with: those who share a surname
// with it, or more than that where the surname is common, and those who share enough else to be
// found when the surname is misread or wrongly carried down.
#pragma once

#include <vector>

#include "linking/profile.hpp"

namespace listreader::linking {

class Blocks {
 public:
  explicit Blocks(const Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

  void clear();
  void add(std::uint32_t track, const Profile& profile);
  /// Appends them, some more than once. Their number is bounded.
  void find(const Profile& newcomer, std::vector<std::uint32_t>& tracks) const;

 private:
  struct Block {
    std::uint32_t last = 0;  // in members_
    std::uint32_t size = 0;
  };
  struct Member {
    std::uint32_t track = 0;
    std::uint32_t before = 0;
  };

  /// Calls take(key) for each. Where that returns true, the keys that refine it are skipped.
  template <typename Take>
  void each_key(const Profile& profile, Take take) const;

  const Vocabulary& vocabulary_;
  text::KeyIndex index_;
  std::vector<Block> blocks_{1};
  std::vector<Member> members_{1};
};

}  // namespace listreader::linking
