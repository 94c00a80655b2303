#include "linking/tracks.hpp"

#include <algorithm>
#include <utility>

namespace listreader::linking {
namespace {

// Someone who has been missing for more than both of these is no longer sought.
constexpr std::uint32_t kMostVolumesMissed = 3;
constexpr int kMostYearsMissed = 6;

}  // namespace

void Tracks::start_volume(std::uint32_t volume) {
  volume_ = volume;
  first_list_ = list_ + 1;
  const int year = census_.volumes[volume].year.value_or(0);
  std::erase_if(open_, [&](std::uint32_t at) {
    const Track& track = tracks_[at];
    const std::optional<int> last_year = census_.volumes[track.volume].year;
    // The volumes of a register need not be in the order of its events.
    return track.is_merged ||
           (!track.profile.is_dated && volume - track.volume > kMostVolumesMissed &&
            (!last_year || year - *last_year > kMostYearsMissed));
  });
  blocks_.clear();
  unblocked_ = open_;
  if (!alphabet_.empty()) last_alphabet_ = std::exchange(alphabet_, {});
}

std::uint32_t Tracks::start_list(bool is_alphabetical) {
  is_alphabetical_ = is_alphabetical;
  return ++list_;
}

const Blocks& Tracks::blocks() {
  for (const std::uint32_t track : unblocked_) blocks_.add(track, tracks_[track].profile);
  unblocked_.clear();
  return blocks_;
}

Stratum Tracks::stratum_of(const Track& track) const {
  const std::uint32_t missed = track.profile.is_dated ? 0 : std::min(volume_ - track.volume, 3U);
  return {track.list == list_ ? Recency::this_list : Recency(1 + missed),
          static_cast<std::uint8_t>(std::min<std::size_t>(track.alphabets.size(), 2))};
}

std::array<double, Stratum::kCount> Tracks::count_strata() const {
  std::array<double, Stratum::kCount> counts{};
  for (const std::uint32_t at : open_) {
    if (!tracks_[at].is_merged) ++counts[stratum_of(tracks_[at]).index()];
  }
  return counts;
}

void Tracks::start(std::uint32_t mention, const Profile& profile) {
  open_.push_back(tracks_.size());
  tracks_.push_back({.profile = profile, .anchor = mention, .list = list_});
  extend(open_.back(), mention, profile);
}

void Tracks::extend(std::uint32_t track, std::uint32_t mention, const Profile& profile) {
  Track& person = tracks_[track];
  if (person.anchor != mention) vocabulary_.absorb(person.profile, profile);
  if (is_alphabetical_ || person.volume != volume_) person.anchor = mention;
  person.volume = volume_;
  if (is_alphabetical_) person.alphabets.push_back(list_);
  if (is_alphabetical_ && list_ == first_list_) alphabet_.push_back(track);
  unblocked_.push_back(track);
}

bool Tracks::may_merge(std::uint32_t one, std::uint32_t other) const {
  return std::ranges::none_of(tracks_[other].alphabets, [&](std::uint32_t list) {
    return std::ranges::binary_search(tracks_[one].alphabets, list);
  });
}

void Tracks::merge(std::uint32_t into, std::uint32_t other) {
  Track& kept = tracks_[into];
  Track& gone = tracks_[other];
  if (gone.volume <= kept.volume) std::swap(kept.profile, gone.profile);
  vocabulary_.absorb(kept.profile, gone.profile);
  kept.alphabets.insert(kept.alphabets.end(), gone.alphabets.begin(), gone.alphabets.end());
  std::ranges::sort(kept.alphabets);
  gone.is_merged = true;
}

}  // namespace listreader::linking
