#include "linking/lists.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "form/label.hpp"

namespace listreader::linking {
namespace {

constexpr std::size_t kReach = 12;  // the mentions on either side that say whether there is order
constexpr std::size_t kMostAlphabets = 6;  // in one section

// Marks a longest chain of initials that never falls. A missing initial is in none.
std::vector<bool> longest_chain(std::span<const char32_t> initials) {
  std::vector<std::size_t> ends;  // of the chain of each length that ends lowest
  std::vector<std::size_t> before(initials.size());
  for (std::size_t at = 0; at < initials.size(); ++at) {
    if (initials[at] == 0) continue;
    const auto end = std::ranges::upper_bound(ends, initials[at], {},
                                              [&](std::size_t last) { return initials[last]; });
    before[at] = end == ends.begin() ? at : *(end - 1);
    if (end == ends.end()) {
      ends.push_back(at);
    } else {
      *end = at;
    }
  }
  std::vector<bool> chain(initials.size());
  for (std::size_t at = ends.empty() ? 0 : ends.back(); !ends.empty() && !chain[at];) {
    chain[at] = true;
    at = before[at];
  }
  return chain;
}

// Moves out the mentions that stand where that chain is dense, the misread ones among them too.
List take_alphabet(List& rest, const Census& census, const Vocabulary& vocabulary) {
  std::vector<char32_t> initials;
  for (const std::uint32_t at : rest.mentions) {
    const Profile profile = vocabulary.profile_of(census.mentions[at]);
    initials.push_back(initial_of(
        vocabulary.phrases(Aspect::surname).letters(profile.values(Aspect::surname)[0])));
  }
  const std::vector<bool> chain = longest_chain(initials);
  std::vector<int> balance{0};  // the chain's members so far, less the others
  for (std::size_t at = 0; at < chain.size(); ++at) {
    balance.push_back(balance.back() + (chain[at] ? 1 : initials[at] == 0 ? 0 : -1));
  }
  List alphabet{.is_alphabetical = true};
  std::vector<std::uint32_t> others;
  for (std::size_t at = 0; at < chain.size(); ++at) {
    const std::size_t first = at - std::min(at, kReach);
    const std::size_t end = std::min(at + kReach + 1, chain.size());
    (balance[end] > balance[first] ? alphabet.mentions : others).push_back(rest.mentions[at]);
  }
  // A short run, such as one trade's, is not worth a list of its own.
  if (8 * alphabet.mentions.size() < chain.size()) return {};
  rest.mentions = std::move(others);
  return alphabet;
}

// Births, marriages and deaths are three lists, even where they stand in one.
int stage_of(const Mention& mention) {
  if (mention.values(Aspect::birth)[0] != 0) return 0;
  return mention.life.died == Life::kNever ? 1 : 2;
}

}  // namespace

std::vector<List> find_lists(const Census& census, const Volume& volume,
                             const Vocabulary& vocabulary) {
  std::map<std::tuple<std::uint32_t, std::string, int>, List> kinds;
  for (auto at = static_cast<std::uint32_t>(volume.first); at < volume.end; ++at) {
    const Mention& mention = census.mentions[at];
    List& list = kinds[{mention.section, form::without_subscripts(census.texts[mention.object]),
                        stage_of(mention)}];
    list.mentions.push_back(at);
    list.is_of_relatives = !mention.is_topic;
  }
  std::vector<List> lists;
  for (auto& [kind, rest] : kinds) {
    // A register in the order of the alphabet has a person as often as something happened to him.
    const bool may_be_sorted = !rest.is_of_relatives && !census.mentions[rest.mentions[0]].is_dated;
    for (std::size_t count = 0; may_be_sorted && count < kMostAlphabets; ++count) {
      List alphabet = take_alphabet(rest, census, vocabulary);
      if (alphabet.mentions.empty()) break;
      lists.push_back(std::move(alphabet));
    }
    if (!rest.mentions.empty()) lists.push_back(std::move(rest));
  }
  std::ranges::stable_sort(lists, std::greater(), [](const List& list) {
    return list.is_alphabetical ? list.mentions.size() : 0;
  });
  return lists;
}

}  // namespace listreader::linking
