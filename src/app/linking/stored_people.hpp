// A series' people: grouping its mentions by the links and the user's decisions, and naming them.
#pragma once

#include <span>
#include <vector>

#include "formats/series_decisions.hpp"
#include "linking/linker.hpp"
#include "store/mentions.hpp"

namespace listreader::app {

/// What linking finds, before the user's decisions.
struct Threads {
  std::vector<store::Mention> mentions;  // in the order of time, without their persons
  std::vector<store::DoubtfulLink> doubtful;
};

Threads find_threads(const linking::Census& census, const linking::Linkage& linkage);

/// Those that linking anew, in another library, would not give.
std::vector<formats::SavedIdentifier> unusual_identifiers(store::Transaction& transaction,
                                                          const std::string& series);

// In both of these the series is locked.

/// Replaces all its people. Returns how many of the decisions have no place.
int store_people(store::Transaction& transaction, const std::string& series, Threads threads,
                 std::span<const formats::LinkDecision> decisions);

/// Groups anew those whom the changed decisions concern.
void regroup_people(store::Transaction& transaction, const std::string& series,
                    std::span<const formats::LinkDecision> changed,
                    std::span<const formats::LinkDecision> standing);

}  // namespace listreader::app
