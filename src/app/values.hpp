// The standard forms of a series' streets, places, trades and given names, and the user's say in
// them. Each change is a step of the series' history (linking.hpp), whose number it returns. It
// needs a series that has been standardised.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/library.hpp"
#include "standards/standard_forms.hpp"

namespace listreader::app {

/// SKOS if the name ends in .ttl or .nt, or else a CSV. The text is normalized.
std::vector<standards::AuthorityName> read_authority(std::string_view text,
                                                     std::string_view file_name);

struct SpellingInUse {
  std::string text;
  int uses = 0;
  float confidence = 1;
  bool is_decided = false;  // by the user
};

struct StandardValue {
  std::string standard;
  std::string iri;
  int uses = 0;
  std::vector<SpellingInUse> spellings;  // the most used first
};

struct ValueQuery {
  standards::Kind kind = standards::Kind::street;
  std::string words;  // that a spelling must contain, whatever its case and accents
  std::size_t first = 0;
  std::size_t limit = 50;
};

struct ValueList {
  std::vector<StandardValue> values;  // the most used first
  std::size_t total = 0;              // of those that fit the query
  std::size_t authority_names = 0;
};

ValueList list_values(Library& library, const std::string& series, const ValueQuery& query);
std::string to_json(const StandardValue& value);

/// Gives all the spellings of one value another standard form. That merges two values if the form
/// is another's, renames one if it is new, and confirms one if it is its own.
int merge_values(Library& library, const std::string& series, standards::Kind kind,
                 const std::string& from, const std::string& into);

/// Gives just these spellings a standard form, which may be new.
int move_spellings(Library& library, const std::string& series, standards::Kind kind,
                   const std::vector<std::string>& spellings, const std::string& standard);

/// Matches the values of a kind to these names from now on, or to none. It standardises the series
/// anew, whether that was done before or not.
int set_authority(Library& library, const std::string& series, standards::Kind kind,
                  std::vector<standards::AuthorityName> names);

/// A CSV of each spelling with its standard form, of one kind or of all.
std::string save_mapping(Library& library, const std::string& series,
                         std::optional<standards::Kind> kind);

struct LoadedMapping {
  int step = 0;  // 0 if it changes nothing
  int changed = 0;
  int unseen = 0;  // spellings that the series lacks, which are kept for later volumes
};

/// Decides each spelling that the file has otherwise than the series.
LoadedMapping load_mapping(Library& library, const std::string& series, std::string_view text,
                           std::string_view file_name, std::optional<standards::Kind> kind);

}  // namespace listreader::app
