#include "standards/decisions.hpp"

#include <unordered_map>

#include "text/folding.hpp"

namespace listreader::standards {
namespace {

using Names = std::unordered_map<std::string_view, std::string_view>;

// From a learnt standard form to the user's. A new volume may make another spelling the root of a
// family, and the decision on its old root then still leads it.
Names find_leads(std::span<const Learnt> spellings, const Names& of_wholes) {
  std::unordered_map<std::string_view, int> root_uses;
  std::unordered_map<std::string_view, const Learnt*> leaders;
  for (const Learnt& each : spellings) {
    if (each.spelling == each.standard) root_uses[each.standard] = each.uses;
    if (!of_wholes.contains(each.spelling)) continue;
    const Learnt*& leader = leaders[each.standard];
    if (leader == nullptr || leader->uses < each.uses) leader = &each;
  }
  Names leads = of_wholes;
  for (const auto& [root, leader] : leaders) {
    const auto uses = root_uses.find(root);
    if (uses != root_uses.end() && 3 * leader->uses >= uses->second) {
      leads.emplace(root, of_wholes.at(leader->spelling));
    }
  }
  return leads;
}

// The IRIs of an authority, by any of its names, however those are written.
class AuthorityIris {
 public:
  explicit AuthorityIris(std::span<const AuthorityName> authority) {
    for (const AuthorityName& entry : authority) {
      exact_.emplace(entry.name, entry.iri);
      folded_.emplace(text::fold_name(entry.name), entry.iri);
      for (const std::string& other : entry.other_names)
        folded_.emplace(text::fold_name(other), entry.iri);
    }
    folded_.erase("");
  }

  std::string_view iri_of(std::string_view name) const {
    if (const auto found = exact_.find(name); found != exact_.end()) return found->second;
    const auto found = folded_.empty() ? folded_.end() : folded_.find(text::fold_name(name));
    return found == folded_.end() ? std::string_view() : found->second;
  }

 private:
  Names exact_;
  std::unordered_map<std::string, std::string_view> folded_;
};

}  // namespace

std::span<const AuthorityName> authority_for(Kind kind, std::span<const Authority> lists) {
  std::span<const AuthorityName> names;
  for (const Authority& list : lists) {
    if (list.kind == kind) names = list.names;
  }
  return names;
}

std::vector<Settled> settle(Kind kind, std::span<const Learnt> spellings,
                            std::span<const Decision> decisions,
                            std::span<const AuthorityName> authority) {
  Names decided;
  Names of_wholes;
  Names iris;
  for (const Decision& decision : decisions) {
    if (decision.kind != kind) continue;
    if (!decision.iri.empty() || decision.drops_iri) iris[decision.standard] = decision.iri;
    for (const std::string& spelling : decision.spellings) {
      decided[spelling] = decision.standard;
      if (decision.is_of_whole) of_wholes[spelling] = decision.standard;
    }
  }
  const Names leads = find_leads(spellings, of_wholes);
  const auto look_up = [](const Names& names, std::string_view key, std::string_view otherwise) {
    const auto found = names.find(key);
    return found == names.end() ? otherwise : found->second;
  };
  std::vector<Settled> settled;
  std::unordered_map<std::string_view, const Learnt*> most_used;  // by standard form
  for (const Learnt& each : spellings) {
    const std::string_view standard =
        look_up(decided, each.spelling, look_up(leads, each.standard, each.standard));
    settled.push_back({standard, {}, decided.contains(each.spelling)});
    const Learnt*& leader = most_used[standard];
    if (leader == nullptr || leader->uses < each.uses) leader = &each;
  }
  // A value that the user has named has the IRI of that name, or else of what it would be named.
  const AuthorityIris listed(authority);
  for (const auto& [standard, leader] : most_used) {
    std::string_view iri = listed.iri_of(standard);
    if (iri.empty() && look_up(of_wholes, leader->spelling, {}) == standard)
      iri = listed.iri_of(leader->standard);
    iris.emplace(standard, iri);
  }
  for (Settled& each : settled) each.iri = iris.at(each.standard);
  return settled;
}

}  // namespace listreader::standards
