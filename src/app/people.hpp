// The people of a linked series, and the user's say in who is who. Each change is a step of the
// series' history (linking.hpp), whose number it returns.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/library.hpp"
#include "entries/entry.hpp"

namespace listreader::app {

/// Where an entry stands on the scan of its first page.
struct Clipping {
  text::Box box;
  float page_width = 0;
  float page_height = 0;
  std::string content_digest;  // of the book, which tells its scans from earlier ones
};

struct Appearance {
  std::string mention;  // names it: BOOK/KEY for a record's own person, or else BOOK/KEY/LABEL
  std::string book;
  std::string object;  // the record's type, or a label such as Person.Father
  std::string name;
  std::string person;
  std::optional<int> year;
  std::optional<float> probability;     // that it belongs with the others; none for the first
  std::optional<entries::Entry> entry;  // none if it has gone since the series was linked
  std::optional<Clipping> clipping;
};

struct Person {
  std::string identifier;
  std::string name;
  std::vector<Appearance> timeline;
};

/// `who` is a mention, an identifier, or one that a part of the person once had.
Person find_person(Library& library, const std::string& series, const std::string& who);

struct DoubtfulLink {
  Appearance earlier;
  Appearance later;  // they are linked if they have one person
  float probability = 0;
};

/// Those that the user has not decided, with the ones on which most hangs first.
std::vector<DoubtfulLink> doubtful_links(Library& library, const std::string& series,
                                         std::size_t first, std::size_t limit);

std::string to_json(const Person& person);
std::string to_json(const DoubtfulLink& link);

/// Says whether two mentions are one person. What conflicts with that gives way.
int judge_link(Library& library, const std::string& series, const std::string& one,
               const std::string& other, bool are_same);

/// Makes one person of two, each named as for find_person().
int join_people(Library& library, const std::string& series, const std::string& one,
                const std::string& other);

/// Takes some of a person's mentions away, to be another person.
int split_person(Library& library, const std::string& series,
                 const std::vector<std::string>& mentions);

}  // namespace listreader::app
