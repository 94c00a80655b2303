#include "linking/linker.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "io/progress.hpp"
#include "linking/lists.hpp"
#include "linking/matching.hpp"

namespace listreader::linking {
namespace {

constexpr double kLinked = 0.5;
constexpr double kWorthAsking = 0.15;
constexpr double kMergingOdds = 5;
constexpr int kMostPasses = 8;

// How much less likely a person is to be in a list again.
double repeats_in(const List& list) {
  if (list.is_alphabetical) return 0;
  return list.is_of_relatives ? 1 : 0.1;
}

double strength(const Pairing& pairing) { return pairing.odds * pairing.unrivalled; }

class Linker {
 public:
  Linker(const Census& census, const StandardOf& standard_of)
      : census_(census), vocabulary_(census, standard_of), tracks_(census, vocabulary_) {
    linkage_.lists.resize(census.mentions.size());
  }

  Linkage run() {
    io::Progress progress("Linking", census_.mentions.size());
    for (std::uint32_t at = 0; at < census_.volumes.size(); ++at) {
      const Volume& volume = census_.volumes[at];
      const int before = census_.volumes[std::max(at, 1U) - 1].year.value_or(0);
      const int years = before == 0 ? 1 : volume.year.value_or(before) - before;
      tracks_.start_volume(at);
      bool is_first = true;
      for (List& list : find_lists(census_, volume, vocabulary_)) {
        progress.advance(list.mentions.size());
        link_list(std::move(list), years, std::exchange(is_first, false));
      }
    }
    return std::move(linkage_);
  }

 private:
  // Where a person may be in a list twice and is new, the first of a name starts a person, and the
  // others wait for a further pass.
  void link_list(List list, int years, bool is_first) {
    const std::uint32_t number = tracks_.start_list(list.is_alphabetical);
    std::vector<Profile> profiles;
    for (const std::uint32_t mention : list.mentions) {
      profiles.push_back(vocabulary_.profile_of(census_.mentions[mention]));
      if (list.is_alphabetical) linkage_.lists[mention] = number;
    }
    Weights weights(profiles, years, repeats_in(list));
    for (int pass = 1; !profiles.empty(); ++pass) {
      std::vector<Pairing> pairings =
          match(vocabulary_, tracks_, profiles, weights,
                {repeats_in(list), is_first && list.is_alphabetical, pass > 1});
      std::span<Pairing> rest = pairings;
      std::unordered_set<text::Key> started;
      std::size_t waiting = 0;
      for (std::uint32_t at = 0; at < profiles.size(); ++at) {
        std::size_t size = 0;
        while (size < rest.size() && rest[size].newcomer == at) ++size;
        const bool is_known = decide(list.mentions[at], profiles[at], rest.first(size), list);
        rest = rest.subspan(size);
        if (is_known) continue;
        if (list.is_alphabetical || pass == kMostPasses ||
            started.insert(name_of(profiles[at])).second) {
          tracks_.start(list.mentions[at], profiles[at]);
        } else {
          list.mentions[waiting] = list.mentions[at];
          profiles[waiting++] = profiles[at];
        }
      }
      profiles.resize(waiting);
    }
  }

  text::Key name_of(const Profile& profile) const {
    const auto& given =
        vocabulary_.phrases(Aspect::given).letters(profile.values(Aspect::given)[0]);
    return text::mix(profile.values(Aspect::surname)[0], text::key_of(given.substr(0, 2)));
  }

  // Two known people who both fit the newcomer well, and were never listed side by side, are one.
  bool decide(std::uint32_t mention, const Profile& profile, std::span<Pairing> pairings,
              const List& list) {
    const auto taken =
        std::partition(pairings.begin(), pairings.end(), [&](const Pairing& pairing) {
          const Track& track = tracks_[pairing.known];
          const bool is_listed = list.is_alphabetical && !track.alphabets.empty() &&
                                 track.alphabets.back() == linkage_.lists[mention];
          return !track.is_closed && !is_listed && !tracks_.shares_record(pairing.known, mention);
        });
    pairings = pairings.first(taken - pairings.begin());
    if (pairings.empty()) return false;
    std::ranges::sort(pairings, std::greater(), [](const Pairing& pairing) {
      return std::pair(strength(pairing), pairing.known);
    });
    const Pairing& best = pairings.front();
    std::vector<Pairing> same;
    double rivals = 1;
    for (const Pairing& other : pairings.subspan(1)) {
      const auto may_be_other = [&](const Pairing& each) {
        return may_be_one(each.known, other.known);
      };
      const bool is_same = strength(other) > kMergingOdds && may_be_other(best) &&
                           std::ranges::all_of(same, may_be_other);
      if (is_same) same.push_back(other);
      if (!is_same) rivals += strength(other);
    }
    const double probability = strength(best) / (strength(best) + rivals);
    if (probability >= kWorthAsking) note(best.known, mention, probability, probability > kLinked);
    if (probability <= kLinked) return false;
    for (const Pairing& other : same) {
      const double odds = strength(other);
      note(other.known, mention, std::min(probability, odds / (odds + rivals)), true);
      tracks_.merge(best.known, other.known);
    }
    tracks_.extend(best.known, mention, profile);
    return true;
  }

  bool may_be_one(std::uint32_t one, std::uint32_t other) const {
    return tracks_.may_merge(one, other) &&
           !ProfilePair{vocabulary_, tracks_[one].profile, tracks_[other].profile}.conflict();
  }

  void note(std::uint32_t track, std::uint32_t mention, double probability, bool is_made) {
    linkage_.links.push_back(
        {tracks_[track].anchor, mention, static_cast<float>(probability), is_made});
  }

  const Census& census_;
  Vocabulary vocabulary_;
  Tracks tracks_;
  Linkage linkage_;
};

}  // namespace

Linkage link(const Census& census, const StandardOf& standard_of) {
  return Linker(census, standard_of).run();
}

}  // namespace listreader::linking
