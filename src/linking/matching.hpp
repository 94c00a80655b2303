// The newcomers of one list, matched with the people who are known.
#pragma once

#include <span>
#include <vector>

#include "linking/assignment.hpp"
#include "linking/tracks.hpp"

namespace listreader::linking {

struct MatchOptions {
  double repeats = 0;              // as in assign()
  bool follows_last_list = false;  // it is in much the same order as Tracks::last_alphabet()
  bool is_further_pass = false;    // only those who were first seen in this list are left to try
};

/// The likely pairings, newcomer by newcomer. The weights are fitted on the way.
std::vector<Pairing> match(const Vocabulary& vocabulary, Tracks& tracks,
                           std::span<const Profile> newcomers, Weights& weights,
                           const MatchOptions& options);

}  // namespace listreader::linking
