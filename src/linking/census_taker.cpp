#include "linking/census_taker.hpp"

#include <fmt/core.h>

#include <unordered_map>

#include "linking/sketch.hpp"
#include "text/folding.hpp"

namespace listreader::linking {
namespace {

using form::Kin;

// The usual ages, in years.
constexpr int kListedFrom = 14;
constexpr int kListedTo = 95;
constexpr int kWedFrom = 16;
constexpr int kWedTo = 45;
constexpr int kParentFrom = 18;
constexpr int kParentTo = 48;

std::uint32_t& surname_of(Mention& mention) { return mention.values(Aspect::surname)[0]; }
std::uint32_t given_of(const Mention& mention) { return mention.values(Aspect::given)[0]; }

void name_relative(Mention& mention, Aspect aspect, const Mention& relative) {
  auto& values = mention.values(aspect);
  values[values[0] == 0 ? 0 : 1] = given_of(relative);
}

// A surname is printed once for a family, and those who share it are meant to have it.
void relate_child(Mention& child, Mention& parent, Kin kin) {
  name_relative(child, kin == Kin::father ? Aspect::father : Aspect::mother, parent);
  if (surname_of(parent) == 0) {
    surname_of(parent) = surname_of(child);
    if (kin == Kin::mother) parent.surname_by = SurnameBy::marriage;
  } else if (kin == Kin::father && surname_of(child) == 0) {
    surname_of(child) = surname_of(parent);
  } else if (kin == Kin::mother && surname_of(parent) != surname_of(child)) {
    parent.partners_surname = surname_of(child);
  }
  if (child.status != Status::married_woman) child.surname_by = SurnameBy::birth;
  if (child.life.born_to == Life::kNever) return;
  parent.life.born_within(child.life.born_from - kParentTo, child.life.born_to - kParentFrom);
  parent.life.alive_in(child.life.born_from - 1);
}

class CensusTaker final : public entries::EntryWriter {
 public:
  CensusTaker(Census& census, const form::Form& form, const std::string& book,
              std::optional<int> year)
      : census_(census), tree_(form), sketcher_(census.texts, form), year_(year) {
    census.volumes.push_back({book, year, census.mentions.size(), census.mentions.size()});
    section_ = census.mentions.empty() ? 0 : census.mentions.back().section + 1;
    form::for_each_node(form.records, [&](const form::Node& node, const std::string&) {
      has_sub_lists_ |= node.sub_list.has_value();
    });
  }

  void write(const entries::Entry& entry) override {
    ++record_;
    if (entry.section != title_) ++section_;
    title_ = entry.section;
    if (entry.heading) return;
    for (const entries::Object& topic : tree_.build(entry)) {
      const bool is_register = sketcher_.is_register(*topic.node);
      const std::size_t first = census_.mentions.size();
      std::vector<Sketch> family;
      add_people(topic, is_register, family);
      if (family.empty()) continue;
      if (sketcher_.is_person(*topic.node)) relate_to_head(entry, family.front().mention);
      keep(entry, family);
      if (has_sub_lists_ && census_.mentions.size() > first) heads_[entry.key] = std::move(family);
    }
  }

  void finish() override { census_.volumes.back().end = census_.mentions.size(); }

 private:
  // Adds the object's person, if it is one, and then those within it.
  void add_people(const entries::Object& object, bool is_register, std::vector<Sketch>& family) {
    const std::size_t self = family.size();
    family.push_back(sketcher_.sketch(object, is_register));
    family[self].mention.object = census_.texts.add(label_of(object));
    std::vector<std::size_t> relatives;
    for (const entries::Object* relative : std::vector(family[self].relatives)) {
      relatives.push_back(family.size());
      add_people(*relative, is_register, family);
      family[relatives.back()].mention.is_topic = false;
    }
    if (sketcher_.is_person(*object.node)) return relate(family, self, relatives);
    family.erase(family.begin() + static_cast<std::ptrdiff_t>(self));
  }

  void relate(std::vector<Sketch>& family, std::size_t self,
              const std::vector<std::size_t>& relatives) {
    Sketch* father = nullptr;
    Sketch* mother = nullptr;
    for (const std::size_t at : relatives) {
      if (family[at].kin == Kin::father) father = &family[at];
      if (family[at].kin == Kin::mother) mother = &family[at];
    }
    for (Sketch* parent : {father, mother}) {
      if (parent != nullptr) relate_child(family[self].mention, parent->mention, parent->kin);
    }
    if (father != nullptr && mother != nullptr) {
      name_relative(father->mention, Aspect::spouse, mother->mention);
      name_relative(mother->mention, Aspect::spouse, father->mention);
    }
    for (const std::size_t at : relatives) {
      if (family[at].kin != Kin::spouse) continue;
      const std::optional<int> year =
          family[at].married ? family[at].married : family[self].married;
      relate_spouse(family[self].mention, family[at].mention, year);
      relate_spouse(family[at].mention, family[self].mention, year);
    }
  }

  void relate_spouse(Mention& one, Mention& other, std::optional<int> married) const {
    name_relative(one, Aspect::spouse, other);
    if (married) {
      one.life.born_within(*married - kWedTo, *married - kWedFrom);
      one.life.alive_in(*married);
      if (!one.year) one.year = *married;
    }
    const auto folded = [&](Mention& each) {
      return text::fold_name(census_.texts[surname_of(each)]);
    };
    if (surname_of(one) == 0 || (one.sex == Sex::woman && folded(one) == folded(other))) {
      surname_of(one) = surname_of(other);
      if (one.sex == Sex::woman) one.surname_by = SurnameBy::marriage;
    } else if (folded(one) != folded(other)) {
      one.partners_surname = surname_of(other);
      if (married && one.status != Status::married_woman) one.surname_by = SurnameBy::birth;
    }
  }

  // A child in a list under its parents' entry. The head of that is taken for the father.
  void relate_to_head(const entries::Entry& entry, Mention& child) {
    const auto head = heads_.find(entry.parent_key);
    if (head == heads_.end()) return;
    std::vector<Sketch> parents = head->second;
    relate_child(child, parents.front().mention, Kin::father);
    const auto spouse = std::ranges::find(parents, Kin::spouse, &Sketch::kin);
    if (spouse != parents.end()) relate_child(child, spouse->mention, Kin::mother);
  }

  void keep(const entries::Entry& entry, const std::vector<Sketch>& family) {
    std::optional<std::int16_t> year;
    for (const Sketch& sketch : family) year = year ? year : sketch.mention.year;
    for (const Sketch& sketch : family) {
      Mention& mention = census_.mentions.emplace_back(sketch.mention);
      mention.record = record_;
      mention.key = census_.texts.add(entry.key);
      mention.section = section_;
      if (!mention.year) mention.year = year;
      if (!mention.is_dated && year_) {
        mention.year = *year_;
        mention.life.born_within(*year_ - kListedTo, *year_ - kListedFrom);
      }
      const std::string& surname = census_.texts[surname_of(mention)];
      const std::string& given = census_.texts[given_of(mention)];
      if (!surname.empty() && !given.empty() && census_.texts[mention.name] == given) {
        mention.name = census_.texts.add(fmt::format("{}, {}", surname, given));
      }
    }
  }

  Census& census_;
  entries::ObjectTree tree_;
  Sketcher sketcher_;
  std::optional<int> year_;
  bool has_sub_lists_ = false;
  std::unordered_map<std::string, std::vector<Sketch>> heads_;  // by their records' keys
  std::uint32_t record_ = 0;
  std::uint32_t section_ = 0;
  std::string title_;
};

}  // namespace

std::unique_ptr<entries::EntryWriter> census_taker(Census& census, const form::Form& form,
                                                   const std::string& book,
                                                   std::optional<int> year) {
  return std::make_unique<CensusTaker>(census, form, book, year);
}

}  // namespace listreader::linking
