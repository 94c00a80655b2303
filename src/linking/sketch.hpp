// What one object of a record says of its person, before any relative is looked at.
#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "entries/object_tree.hpp"
#include "form/lives.hpp"
#include "linking/mention.hpp"
#include "linking/names.hpp"

namespace listreader::linking {

struct Sketch {
  Mention mention;
  form::Kin kin = form::Kin::none;
  std::optional<int> married;  // the year, if this object has it
  std::vector<const entries::Object*> relatives;
};

class Sketcher {
 public:
  /// The texts and the form must outlive it.
  Sketcher(Texts& texts, const form::Form& form);

  bool is_person(const form::Node& node) const { return meanings_.at(&node).is_person; }
  Sketch sketch(const entries::Object& person, bool is_in_register);
  /// Whether its people have dated events.
  bool is_register(const form::Node& record_type) const {
    return meanings_.at(&record_type).has_events;
  }

 private:
  struct Meaning {
    bool is_person = false;
    bool has_events = false;
    form::Kin kin = form::Kin::none;
    form::Event event = form::Event::none;
  };

  void read(const entries::Object& field);
  void read_address(const entries::Object& address);
  void read_date(const entries::Object& date);
  void read_surname(std::string_view surname);
  void read_words(Aspect aspect, std::string_view text);
  void add(Aspect aspect, std::string_view text);

  Texts& texts_;
  std::unordered_map<const form::Node*, Meaning> meanings_;
  std::vector<std::optional<Marks>> marks_;  // by text

  // Of the person in hand:
  Sketch sketch_;
  std::string_view surname_;
  std::optional<int> age_;
};

}  // namespace listreader::linking
