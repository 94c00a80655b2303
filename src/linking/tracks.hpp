// The people found so far, as the lists of a series are gone through in the order of time.
#pragma once

#include <deque>
#include <vector>

#include "linking/blocking.hpp"
#include "linking/weights.hpp"

namespace listreader::linking {

struct Track {
  Profile profile;
  std::uint32_t anchor = 0;  // the mention that the next is linked to: its latest full one
  std::uint32_t volume = 0;  // in which it was last seen
  std::uint32_t list = 0;    // in which it was first seen
  std::vector<std::uint32_t> alphabets;  // the alphabetical lists that have it, ascending
  std::vector<std::uint32_t> records;    // those that name others too, by their first mentions
  bool is_closed = false;                // merged into another, or missing for too long
};

class Tracks {
 public:
  Tracks(const Census& census, const Vocabulary& vocabulary)
      : census_(census), vocabulary_(vocabulary), blocks_(vocabulary) {}

  /// Forgets those who have not been seen for long, so that the cost is linear in the volumes.
  void start_volume(std::uint32_t volume);
  /// Returns its number, from 1.
  std::uint32_t start_list(bool is_alphabetical);

  std::size_t size() const { return tracks_.size(); }
  const Track& operator[](std::uint32_t track) const { return tracks_[track]; }
  const Blocks& blocks();
  Stratum stratum_of(const Track& track) const;
  /// How many are open in each.
  const std::array<double, Stratum::kCount>& strata() const { return strata_; }
  /// Those who were in the last volume's largest alphabetical list, in its order.
  const std::vector<std::uint32_t>& last_alphabet() const { return last_alphabet_; }

  void start(std::uint32_t mention, const Profile& profile);
  void extend(std::uint32_t track, std::uint32_t mention, const Profile& profile);
  /// A son may have his father's name, and little else to tell them apart.
  bool shares_record(std::uint32_t track, std::uint32_t mention) const;
  /// No alphabetical list and no record has both.
  bool may_merge(std::uint32_t one, std::uint32_t other) const;
  void merge(std::uint32_t into, std::uint32_t other);

 private:
  /// The first mention of its record, if that has several.
  std::optional<std::uint32_t> record_of(std::uint32_t mention) const;
  void count(const Track& track, double people) { strata_[stratum_of(track).index()] += people; }

  const Census& census_;
  const Vocabulary& vocabulary_;
  std::deque<Track> tracks_;
  std::vector<std::uint32_t> open_;
  std::array<double, Stratum::kCount> strata_{};
  Blocks blocks_;
  std::size_t blocked_ = 0;               // profiles added to them
  std::vector<std::uint32_t> unblocked_;  // changed since the blocks were last asked for
  std::vector<std::uint32_t> alphabet_;
  std::vector<std::uint32_t> last_alphabet_;
  std::uint32_t volume_ = 0;
  std::uint32_t list_ = 0;
  std::uint32_t first_list_ = 0;  // of the volume
  bool is_alphabetical_ = false;
};

}  // namespace listreader::linking
