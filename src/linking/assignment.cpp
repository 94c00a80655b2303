#include "linking/assignment.hpp"

#include <algorithm>

namespace listreader::linking {
namespace {

// Calls visit(pairings, the sum of their odds and 1) for each newcomer.
template <typename Visit>
void each_newcomer(std::span<Pairing> pairings, Visit visit) {
  while (!pairings.empty()) {
    double total = 1;
    std::size_t size = 0;
    for (; size < pairings.size() && pairings[size].newcomer == pairings[0].newcomer; ++size) {
      total += pairings[size].odds * pairings[size].unrivalled;
    }
    visit(pairings.first(size), total);
    pairings = pairings.subspan(size);
  }
}

}  // namespace

void assign(std::span<Pairing> pairings, std::size_t known_people, double repeats, int rounds) {
  std::vector<double> claims(pairings.size());
  std::vector<double> claimed(known_people);
  for (int round = 0; round < rounds; ++round) {
    for (const Pairing& pairing : pairings) claimed[pairing.known] = 0;
    each_newcomer(pairings, [&](std::span<Pairing> own, double total) {
      for (const Pairing& pairing : own) {
        const double others = std::max(total - pairing.odds * pairing.unrivalled, 1.0);
        claimed[pairing.known] += claims[&pairing - pairings.data()] = pairing.odds / others;
      }
    });
    for (std::size_t at = 0; at < pairings.size(); ++at) {
      const double rivals = std::max(claimed[pairings[at].known] - claims[at], 0.0);
      pairings[at].unrivalled = (1 + repeats * rivals) / (1 + rivals);
    }
  }
  each_newcomer(pairings, [](std::span<Pairing> own, double total) {
    for (Pairing& pairing : own) pairing.probability = pairing.odds * pairing.unrivalled / total;
  });
}

}  // namespace listreader::linking
