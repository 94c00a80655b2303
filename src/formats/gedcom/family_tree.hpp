// Entries as individuals and families, in GEDCOM's terms. Nothing is inferred beyond what the form
// and the links say: a child gets no surname from its father, and namesakes stay apart.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "entries/object_tree.hpp"
#include "form/lives.hpp"
#include "formats/volume.hpp"

namespace listreader::formats {

/// Places in the tree's lists.
using Places = std::vector<int>;
inline constexpr int kNobody = -1;

struct Source {
  std::string name;
  text::Metadata metadata;
};

/// One record.
struct Citation {
  int source = 0;
  std::string where;
  std::string text;
};

struct PersonName {
  std::string given, surname, prefix, suffix;
  bool is_maiden = false;

  friend bool operator==(const PersonName&, const PersonName&) = default;
};

/// An event or an attribute.
struct Fact {
  std::string_view tag;
  std::string value;
  std::string type;  // the field's name, where the tag does not say what it is
  std::string date;
  std::string place;
  Places citations;
};

enum class Sex : std::uint8_t { unknown, male, female };

struct Individual {
  std::string person;  // in a linked series
  Sex sex = Sex::unknown;
  std::vector<PersonName> names;
  std::vector<Fact> facts;
  Places citations;
  Places child_in, partner_in;                          // families
  std::vector<std::pair<int, std::string>> associates;  // such as witnesses
};

struct Family {
  std::array<int, 2> partners{kNobody, kNobody};
  Places children;
  std::vector<Fact> facts;
  Places citations;
};

/// The form must outlive it. It holds all that it is given, since a later entry may add to anyone.
class FamilyTree {
 public:
  /// Throws if the form describes no people.
  explicit FamilyTree(const form::Form& form);

  /// The volume must last while its entries are added.
  void begin(const Volume& volume);
  void add(const entries::Entry& entry);

  std::vector<Source> sources;
  std::deque<Citation> citations;
  std::deque<Individual> individuals;
  std::deque<Family> families;

 private:
  using Fields = std::vector<const entries::Object*>;
  struct Meaning {
    bool is_person = false;
    bool is_child = false;
    form::Kin kin = form::Kin::none;
    form::Event event = form::Event::none;
  };
  struct Said;
  struct Described {
    int individual = kNobody;
    Places spouses;
    std::vector<Fact> marriages;  // with whoever's spouse this is
  };

  const Meaning& meaning_of(const entries::Object& object) const { return meanings_[object.order]; }
  Described describe_topic(const entries::Object& topic);
  Described describe(std::string_view label, const Fields& fields, form::Kin kin,
                     form::Event event);
  void gather(const entries::Object& field, form::Event event, Said& said) const;
  void gather_name(const entries::Object& field, Said& said) const;
  void add_relatives(Described& holder, const Said& said);
  int individual_at(std::string_view label);
  int family_of(int one, int other);
  int home_of(const Described& head);
  void add_child(int family, int child);
  void add_facts(std::vector<Fact>& facts, std::vector<Fact> more) const;
  int citation() const { return static_cast<int>(citations.size()) - 1; }

  entries::ObjectTree objects_;
  std::vector<Meaning> meanings_;  // in the order of the form
  bool has_dates_ = false;         // or else the book's year dates what it says
  std::unordered_map<std::string, int> individual_by_person_;
  std::map<std::pair<int, int>, int> family_by_partners_;

  const Volume* volume_ = nullptr;
  std::unordered_map<std::string, Described> heads_;  // of this volume, by key
  bool has_sub_lists_ = false;
  const entries::Entry* entry_ = nullptr;
};

/// As GEDCOM writes it: 3 APR 1722, BEF 17 JUN 1744, or what is printed, in brackets.
std::string gedcom_date(const entries::Object& date);

}  // namespace listreader::formats
