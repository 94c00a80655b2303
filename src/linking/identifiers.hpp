// A person's identifier ends an IRI that others cite, so it stays with the person from one linking
// to the next, although mentions come, go and change hands.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace listreader::linking {

/// An identifier that a mention's person has had.
struct Claim {
  std::string_view identifier;
  std::uint32_t person = 0;  // of today: the first of its mentions
  bool is_former = false;    // it was given up when its person became part of another
};

struct Naming {
  /// By the person's first mention; empty for all other mentions.
  std::vector<std::string> identifiers;
  std::vector<std::size_t> given_up;  // a claim for each identifier that is no longer in use
  std::vector<std::size_t> revived;   // the former claims whose identifiers are in use again
};

/// The identifier that a new person with this first mention gets, unless it is taken.
std::string usual_identifier(std::string_view seed);

struct NewIdentifiers {
  std::function<std::string(std::uint32_t mention)> seed;  // names the mention for good
  std::function<bool(const std::string&)> is_taken;        // by anyone beyond the claims
};

/// An identifier goes to the person who has most of its mentions, and then a former one to a person
/// who has none. The others get new ones, made from their first mentions. `people` is as
/// group_people() gives it.
Naming name_people(std::span<const std::uint32_t> people, std::span<const Claim> claims,
                   const NewIdentifiers& fresh);

}  // namespace listreader::linking
