#pragma once

#include <optional>
#include <string>

namespace listreader::text {

/// What is known of a book. An empty string is unknown.
struct Metadata {
  std::string title;
  std::optional<int> year;
  std::string place;
  std::string language;  // as the user gave it, ideally a BCP 47 tag
  std::string source;    // an address or a citation
  std::string licence;

  /// Takes whatever `newer` knows.
  void update(const Metadata& newer) {
    for (const auto part : {&Metadata::title, &Metadata::place, &Metadata::language,
                            &Metadata::source, &Metadata::licence}) {
      if (!(newer.*part).empty()) this->*part = newer.*part;
    }
    if (newer.year) year = newer.year;
  }

  friend bool operator==(const Metadata&, const Metadata&) = default;
};

}  // namespace listreader::text
