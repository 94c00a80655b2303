#include "linking/people.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

namespace listreader::linking {
namespace {

// Disjoint sets that refuse to join what must stay apart.
class Groups {
 public:
  void add(std::uint32_t member, std::uint32_t list) {
    group_of_[member] = member;
    Group& group = groups_[member] = {{member}};
    if (list != 0) group.lists.insert(list);
  }

  void keep_apart(std::uint32_t one, std::uint32_t other) {
    if (group_of_.at(one) == group_of_.at(other)) return;
    groups_.at(group_of_.at(one)).strangers.push_back(other);
    groups_.at(group_of_.at(other)).strangers.push_back(one);
  }

  void join(std::uint32_t one, std::uint32_t other, bool may_share_list) {
    const auto [first, second] = std::minmax({group_of_.at(one), group_of_.at(other)});
    if (first == second) return;
    Group& kept = groups_.at(first);
    Group& gone = groups_.at(second);
    for (const std::uint32_t stranger : gone.strangers) {
      if (group_of_.at(stranger) == first) return;
    }
    for (const std::uint32_t list : gone.lists) {
      if (!may_share_list && kept.lists.contains(list)) return;
    }
    for (const std::uint32_t member : gone.members) group_of_[member] = first;
    kept.members.insert(kept.members.end(), gone.members.begin(), gone.members.end());
    kept.strangers.insert(kept.strangers.end(), gone.strangers.begin(), gone.strangers.end());
    kept.lists.merge(gone.lists);
    groups_.erase(second);
  }

  std::uint32_t first_with(std::uint32_t member) const { return group_of_.at(member); }

 private:
  struct Group {
    std::vector<std::uint32_t> members;
    std::vector<std::uint32_t> strangers;
    std::set<std::uint32_t> lists;
  };

  std::unordered_map<std::uint32_t, std::uint32_t> group_of_;
  std::unordered_map<std::uint32_t, Group> groups_;  // by their first members
};

}  // namespace

std::vector<Member> make_threads(const Linkage& linkage, std::span<const std::uint32_t> turns) {
  struct Edge {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    float probability = 0;
  };
  std::vector<Edge> edges;
  for (const Link& link : linkage.links) {
    if (!link.is_made) continue;
    edges.push_back({turns[link.known], turns[link.newcomer], link.probability});
    edges.push_back({turns[link.newcomer], turns[link.known], link.probability});
  }
  std::ranges::sort(edges, {}, [](const Edge& edge) { return std::pair(edge.from, edge.to); });
  std::vector<std::uint32_t> first_edge(turns.size() + 1);
  for (const Edge& edge : edges) ++first_edge[edge.from + 1];
  std::partial_sum(first_edge.begin(), first_edge.end(), first_edge.begin());

  std::vector<Member> members(turns.size());
  for (std::size_t at = 0; at < turns.size(); ++at) members[turns[at]].list = linkage.lists[at];
  std::vector<std::uint32_t> waiting;
  for (std::uint32_t root = 0; root < members.size(); ++root) {
    if (members[root].linked_to) continue;
    for (waiting = {root}; !waiting.empty();) {
      const std::uint32_t at = waiting.back();
      waiting.pop_back();
      members[at].thread = root;
      for (std::uint32_t edge = first_edge[at]; edge < first_edge[at + 1]; ++edge) {
        Member& next = members[edges[edge].to];
        if (edges[edge].to == root || next.linked_to) continue;
        next.linked_to = at;
        next.probability = edges[edge].probability;
        waiting.push_back(edges[edge].to);
      }
    }
  }
  return members;
}

// Kruskal's algorithm: the rulings, then the threads' links from the surest, then their other
// pairs.
std::vector<std::uint32_t> group_people(std::span<const Member> members,
                                        std::span<const Ruling> rulings) {
  std::map<std::uint32_t, std::vector<std::uint32_t>> touched;  // the members of those threads
  for (const Ruling& ruling : rulings) {
    touched[members[ruling.one].thread];
    touched[members[ruling.other].thread];
  }
  std::vector<std::uint32_t> people(members.size());
  std::unordered_map<std::uint32_t, std::uint32_t> firsts;  // by thread
  std::vector<std::uint32_t> linked;
  Groups groups;
  for (std::uint32_t at = 0; at < members.size(); ++at) {
    people[at] = firsts.try_emplace(members[at].thread, at).first->second;
    const auto thread = touched.find(members[at].thread);
    if (thread == touched.end()) continue;
    thread->second.push_back(at);
    groups.add(at, members[at].list);
    if (members[at].linked_to) linked.push_back(at);
  }
  for (auto ruling = rulings.rbegin(); ruling != rulings.rend(); ++ruling) {
    if (ruling->are_same) groups.join(ruling->one, ruling->other, true);
    if (!ruling->are_same) groups.keep_apart(ruling->one, ruling->other);
  }
  std::ranges::stable_sort(linked, std::greater(),
                           [&](auto at) { return members[at].probability; });
  for (const std::uint32_t at : linked) groups.join(at, members[at].linked_to.value_or(at), false);
  for (const auto& [thread, own] : touched) {
    for (std::size_t apart = 1; apart < own.size(); ++apart) {
      for (std::size_t at = apart; at < own.size(); ++at)
        groups.join(own[at - apart], own[at], false);
    }
  }
  for (const auto& [thread, own] : touched) {
    for (const std::uint32_t at : own) people[at] = groups.first_with(at);
  }
  return people;
}

}  // namespace listreader::linking
