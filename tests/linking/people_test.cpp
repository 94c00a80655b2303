#include "linking/people.hpp"

#include <gmock/gmock.h>

#include <map>
#include <random>

#include "linking/assignment.hpp"
#include "linking/identifiers.hpp"

namespace listreader::linking {
namespace {

using testing::ElementsAre;

// Sums over every set of pairings in which no one is twice.
std::vector<double> exact_marginals(const std::vector<Pairing>& pairings) {
  std::vector<double> sums(pairings.size());
  double total = 0;
  for (unsigned chosen = 0; chosen < 1U << pairings.size(); ++chosen) {
    std::map<std::uint32_t, int> newcomers;
    std::map<std::uint32_t, int> known;
    double weight = 1;
    for (std::size_t at = 0; at < pairings.size(); ++at) {
      if ((chosen >> at) % 2 == 0) continue;
      const bool is_twice =
          ++newcomers[pairings[at].newcomer] > 1 || ++known[pairings[at].known] > 1;
      weight *= is_twice ? 0 : pairings[at].odds;
    }
    total += weight;
    for (std::size_t at = 0; at < pairings.size(); ++at) sums[at] += (chosen >> at) % 2 * weight;
  }
  for (double& sum : sums) sum /= total;
  return sums;
}

TEST(Assignment, IsExactWhereThereIsNoCycle) {
  std::mt19937 random(1);
  for (int round = 0; round < 40; ++round) {
    // Each newcomer has one person whom others may claim, and may bring one of its own.
    std::vector<Pairing> pairings;
    std::uint32_t people = 1;
    for (std::uint32_t newcomer = 0; newcomer < 4; ++newcomer) {
      const auto odds = [&] { return std::pow(10.0, static_cast<double>(random() % 60) / 10 - 2); };
      pairings.push_back({newcomer, static_cast<std::uint32_t>(random() % people), odds()});
      if (random() % 2 == 0) pairings.push_back({newcomer, people++, odds()});
    }
    const std::vector<double> exact = exact_marginals(pairings);
    assign(pairings, people, 0, 8);
    for (std::size_t at = 0; at < exact.size(); ++at) {
      EXPECT_NEAR(pairings[at].probability, exact[at], 1e-6);
    }
  }
}

TEST(Assignment, LetsTwoBeOnePersonWhereThatMayRepeat) {
  std::vector<Pairing> pairings{{0, 0, 1000}, {1, 0, 1000}};
  assign(pairings, 1, 0.1, 8);
  EXPECT_GT(pairings[1].probability, 0.95);
}

// Two threads through lists 1 to 3, of which the first has a weak second link.
const std::vector<Member> kTwoThreads{{0, 1},          {1, 1},          {0, 2, 0, 0.9F},
                                      {1, 2, 1, 0.9F}, {0, 3, 2, 0.6F}, {1, 3, 3, 0.9F}};

std::vector<std::uint32_t> people_after(const std::vector<Ruling>& rulings) {
  return group_people(kTwoThreads, rulings);
}

TEST(People, AreTheThreadsUntilTheUserSaysOtherwise) {
  EXPECT_THAT(people_after({}), ElementsAre(0, 1, 0, 1, 0, 1));
}

TEST(People, AreCutAtTheWeakestLink) {
  EXPECT_THAT(people_after({{0, 4, false}}), ElementsAre(0, 1, 0, 1, 4, 1));
}

TEST(People, StayWholeWhenOneIsTakenFromTheMiddle) {
  EXPECT_THAT(people_after({{0, 2, false}, {2, 4, false}}), ElementsAre(0, 1, 2, 1, 0, 1));
}

TEST(People, GiveUpWhatStandsInOneListWithAnAcceptedMention) {
  const std::vector<std::uint32_t> people = people_after({{2, 5, true}});
  EXPECT_EQ(people[2], people[5]);
  for (std::size_t at = 0; at < people.size(); at += 2) EXPECT_NE(people[at], people[at + 1]);
}

TEST(People, AlwaysObeyTheLatestRuling) {
  std::mt19937 random(2);
  std::vector<Ruling> rulings;
  while (rulings.size() < 200) {
    const auto one = static_cast<std::uint32_t>(random() % 6);
    const Ruling ruling{one, static_cast<std::uint32_t>((one + 1 + random() % 5) % 6),
                        random() % 2 == 0};
    rulings.push_back(ruling);
    const std::vector<std::uint32_t> people = people_after(rulings);
    EXPECT_EQ(people[ruling.one] == people[ruling.other], ruling.are_same);
  }
}

TEST(Threads, AreRootedAtTheirEarliestMention) {
  const Linkage linkage{{{0, 1, 0.7F, true}, {1, 2, 0.8F, true}, {0, 3, 0.4F, false}},
                        {0, 0, 0, 0}};
  const std::vector<std::uint32_t> turns{2, 1, 0, 3};
  const std::vector<Member> members = make_threads(linkage, turns);
  EXPECT_EQ(members[1].linked_to, 0);
  EXPECT_EQ(members[2].linked_to, 1);
  EXPECT_EQ(members[2].probability, 0.7F);
  EXPECT_EQ(members[2].thread, 0);
  EXPECT_EQ(members[3].thread, 3);
}

const NewIdentifiers kFresh{[](std::uint32_t mention) { return std::to_string(mention); },
                            [](const std::string&) { return false; }};

TEST(Identifiers, StayWithMostOfTheirMentions) {
  const std::vector<std::uint32_t> people{0, 1, 1, 1, 4};
  const std::vector<Claim> claims{{"a", 0}, {"a", 1}, {"a", 1}, {"b", 1}, {"c", 4, true}};
  const Naming naming = name_people(people, claims, kFresh);
  EXPECT_THAT(naming.identifiers,
              ElementsAre(testing::MatchesRegex("p[0-9a-z]{9}"), "a", "", "", "c"));
  EXPECT_THAT(naming.given_up, ElementsAre(3));
  EXPECT_THAT(naming.revived, ElementsAre(4));
}

TEST(Identifiers, AreNeverGivenTwice) {
  const std::vector<std::uint32_t> people{0, 1};
  const std::string first = name_people(people, {}, kFresh).identifiers[0];
  const std::vector<Claim> claims{{first, 1}};
  EXPECT_NE(name_people(people, claims, kFresh).identifiers[0], first);
}

}  // namespace
}  // namespace listreader::linking
