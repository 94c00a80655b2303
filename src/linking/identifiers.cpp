#include "linking/identifiers.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <unordered_map>

#include "text/key.hpp"

namespace listreader::linking {
namespace {

// It starts with a letter, so no spreadsheet takes it for a number, and has no vowels to spell
// with.
std::string make_identifier(std::string_view seed, text::Key attempt) {
  constexpr std::string_view kSymbols = "0123456789bcdfghjkmnpqrstvwxz";
  text::Key key = attempt;
  for (const char byte : seed) key = text::mix(key, static_cast<unsigned char>(byte));
  std::string identifier = "p";
  for (; identifier.size() < 10; key /= kSymbols.size())
    identifier += kSymbols[key % kSymbols.size()];
  return identifier;
}

struct Bid {
  std::size_t claim = 0;
  std::size_t mentions = 0;
};

// One for each identifier and person, the strongest first.
std::vector<Bid> rank_claims(std::span<const Claim> claims) {
  const auto key = [&](std::size_t at) {
    return std::tuple(claims[at].person, claims[at].identifier, claims[at].is_former);
  };
  std::vector<std::size_t> order(claims.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, key);
  std::vector<Bid> bids;
  for (const std::size_t at : order) {
    if (bids.empty() || key(bids.back().claim) != key(at)) bids.push_back({at});
    ++bids.back().mentions;
  }
  std::ranges::sort(bids, {}, [&](const Bid& bid) {
    return std::tuple(claims[bid.claim].is_former, ~bid.mentions, bid.claim);
  });
  return bids;
}

}  // namespace

std::string usual_identifier(std::string_view seed) { return make_identifier(seed, 1); }

Naming name_people(std::span<const std::uint32_t> people, std::span<const Claim> claims,
                   const NewIdentifiers& fresh) {
  Naming naming{std::vector<std::string>(people.size())};
  const std::vector<Bid> bids = rank_claims(claims);
  std::unordered_map<std::string_view, bool> is_used;
  for (const Bid& bid : bids) {
    const Claim& claim = claims[bid.claim];
    bool& used = is_used[claim.identifier];
    if (used || !naming.identifiers[claim.person].empty()) continue;
    naming.identifiers[claim.person] = claim.identifier;
    used = true;
    if (claim.is_former) naming.revived.push_back(bid.claim);
  }
  for (const Bid& bid : bids) {
    const Claim& claim = claims[bid.claim];
    if (claim.is_former || is_used[claim.identifier]) continue;
    naming.given_up.push_back(bid.claim);
    is_used[claim.identifier] = true;
  }
  for (std::uint32_t first = 0; first < people.size(); ++first) {
    std::string& identifier = naming.identifiers[first];
    if (people[first] != first || !identifier.empty()) continue;
    text::Key attempt = 0;
    do {
      identifier = make_identifier(fresh.seed(first), ++attempt);
    } while (is_used.contains(identifier) || fresh.is_taken(identifier));
    is_used[identifier] = true;
  }
  return naming;
}

}  // namespace listreader::linking
