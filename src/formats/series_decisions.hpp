// The user's decisions on a series' values and people, as they are stored and saved.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "align/anchor.hpp"
#include "standards/decisions.hpp"

namespace listreader::formats {

/// A person in a record. The anchor finds the record again if a later run gives it another key,
/// and the name finds the person if the form gives the object another label.
struct MentionPlace {
  std::string book;
  std::string key;
  std::string object;
  std::string name;
  align::Anchor anchor;

  friend bool operator==(const MentionPlace&, const MentionPlace&) = default;
};

struct LinkDecision {
  MentionPlace one;
  MentionPlace other;
  bool are_same = false;

  friend bool operator==(const LinkDecision&, const LinkDecision&) = default;
};

/// Each the oldest first.
struct SeriesDecisions {
  std::vector<standards::Decision> spellings;
  std::vector<standards::Authority> authorities;
  std::vector<LinkDecision> links;

  std::size_t size() const { return spellings.size() + authorities.size() + links.size(); }
  friend bool operator==(const SeriesDecisions&, const SeriesDecisions&) = default;
};

/// A person's identifier, with the first of the person's mentions.
struct SavedIdentifier {
  std::string person;
  std::string book;
  std::string key;
  std::string object;
};

std::string to_json(const SeriesDecisions& decisions);

/// Appends those of a JSON object. Errors give no place.
void add_decisions(SeriesDecisions& decisions, const nlohmann::json& object);
void add_decisions(SeriesDecisions& decisions, const std::string& json);

}  // namespace listreader::formats
