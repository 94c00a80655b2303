// Gives entries the values that dittos and headings stand for, in one pass over each section.
#include <algorithm>
#include <map>

#include "form/characters.hpp"
#include "form/dittos.hpp"
#include "form/guess.hpp"
#include "form/label.hpp"
#include "form/listing.hpp"
#include "text/unicode.hpp"

namespace listreader::form {
namespace {

/// Where this share of a list opens with a ditto, a record without one has lost it in the OCR.
constexpr double kEstablishedShare = 0.1;

/// The length of the surname that opens a firm's name or, if the book splits them, a double name.
std::size_t stem_size(std::string_view name, bool splits_double_names) {
  constexpr std::size_t kShortestStem = 3;
  std::size_t size = name.size();
  for (const std::string_view joint : {" & ", " u. ", " und ", " and ", " et "}) {
    size = std::min(size, name.find(joint));
  }
  if (splits_double_names && !name.starts_with("Saint") && !name.starts_with("St.")) {
    size = std::min({size, name.find_first_of("-="), name.find("⸗")});
  }
  while (size > 0 && name[size - 1] == ' ') --size;
  return size < kShortestStem ? name.size() : size;
}

class Carrier {
 public:
  explicit Carrier(Listing& listing) : listing_(listing), labels_(listing.labels) {
    for (LabelId label = 0, count = labels_.size(); label < count; ++label) {
      if (labels_[label].node == nullptr) continue;
      for (const std::string& fill : labels_[label].node->fills) {
        fills_[label].push_back(labels_.intern(fill));
      }
    }
    dittos_ = find_dittos(listing);
    learn_habits();
  }

  void run() {
    auto ditto = dittos_.begin();
    for (const std::span<const Item> section : listing_.by_section()) {
      previous_.assign(labels_.size(), nullptr);
      headings_.clear();
      for (const Item& item : section) {
        const auto first = ditto;
        while (ditto != dittos_.end() && &listing_.items[ditto->item] == &item) ++ditto;
        if (item.entry->heading) {
          open_heading(item);
        } else {
          complete(item, {first, ditto});
        }
      }
    }
  }

 private:
  struct Habit {
    bool is_surname = false;
    bool splits_double_names = false;
  };

  void learn_habits() {
    std::vector<int> leading(labels_.size());
    std::vector<int> prefixes(labels_.size());
    std::vector<int> records(labels_.size());
    for (const Item& item : listing_.items) ++records[listing_.type_of(item)];
    for (const Ditto& ditto : dittos_) {
      leading[ditto.label] += ditto.leads ? 1 : 0;
      prefixes[ditto.label] += ditto.extent == Ditto::Extent::prefix ? 1 : 0;
    }
    for (LabelId label = 0; label < labels_.size(); ++label) {
      const LabelTable::Info& info = labels_[label];
      habits_.push_back({names_a_surname(leaf_name_of(info.label)), prefixes[label] > 0});
      const bool is_established = !listing_.form.declared && leading[label] > 1 &&
                                  leading[label] >= kEstablishedShare * records[info.type];
      const bool is_first = info.label.find('[') == std::string::npos;
      if (is_first && (info.carry == Carry::always || is_established)) silent_.push_back(label);
    }
  }

  void open_heading(const Item& item) {
    for (std::size_t i = item.labels.size(); i-- > 0;) {
      const auto fills = fills_.find(item.labels[i]);
      const auto targets = fills == fills_.end() ? item.labels.subspan(i, 1) : fills->second;
      for (const LabelId label : targets) previous_[label] = headings_[label] = &item.entry->fields[i];
    }
  }

  void complete(const Item& item, std::span<const Ditto> dittos) {
    inherited_.clear();
    for (const Ditto& ditto : dittos) apply(item, ditto);
    for (const Ditto& ditto : dittos) complete_date(item, ditto);
    for (const auto& [label, source] : headings_) {
      if (!lacks(item, label)) continue;
      previous_[label] = source;
      inherit(item, label, *source);
    }
    for (const LabelId label : silent_) {
      if (previous_[label] != nullptr && lacks(item, label)) repeat(item, label);
    }
    for (std::size_t i = item.labels.size(); i-- > 0;) {
      const LabelId label = item.labels[i];
      if (std::ranges::find(dittos, label, &Ditto::label) == dittos.end()) {
        previous_[label] = &item.entry->fields[i];
      }
    }
  }

  bool has_inherited(LabelId label) const {
    return std::ranges::find(inherited_, label) != inherited_.end();
  }

  /// A year belongs only to a date that the record has: a heading's year gives no one a burial.
  bool lacks(const Item& item, LabelId label) const {
    const LabelTable::Info& info = labels_[label];
    if (info.type != listing_.type_of(item) || listing_.prints(item, label) ||
        has_inherited(label)) {
      return false;
    }
    return !info.date_part || info.holder == info.type || listing_.prints(item, info.holder);
  }

  void apply(const Item& item, const Ditto& ditto) {
    if (previous_[ditto.label] == nullptr || has_inherited(ditto.label)) return;
    EntryField& inherited = repeat(item, ditto.label);
    if (ditto.extent == Ditto::Extent::gap) return;
    EntryField& printed =
        item.entry->fields[std::ranges::find(item.labels, ditto.label) - item.labels.begin()];
    if (ditto.extent == Ditto::Extent::prefix) {
      std::string_view second = printed.value;
      second.remove_prefix(std::min(second.find_first_not_of("-= "), second.size()));
      const bool is_name = !second.empty() && (is_upper(text::to_code_points(second)[0]) ||
                                               second.starts_with("v."));
      inherited.value += (is_name ? '-' : ' ') + std::string(second);
    }
    printed.value = inherited.value;
  }

  /// One mark can stand for a whole date, or for its month and year.
  void complete_date(const Item& item, const Ditto& ditto) {
    const LabelTable::Info& part = labels_[ditto.label];
    if (!part.date_part || part.holder == part.type) return;
    const bool is_whole = !listing_.prints(item, part.holder);
    for (LabelId label = 0; label < labels_.size(); ++label) {
      const LabelTable::Info& other = labels_[label];
      if (other.holder == part.holder && other.date_part && previous_[label] != nullptr &&
          (is_whole || other.node->type > part.node->type) && !listing_.prints(item, label) &&
          !has_inherited(label)) {
        inherit(item, label, *previous_[label]);
      }
    }
  }

  EntryField& inherit(const Item& item, LabelId label, const EntryField& source) {
    inherited_.push_back(label);
    EntryField& field = item.entry->inherited.emplace_back(source);
    field.label = labels_[label].label;
    return field;
  }

  /// After "Ammann-Blank" or "Ammann & Co.", a dash stands for Ammann.
  EntryField& repeat(const Item& item, LabelId label) {
    EntryField& field = inherit(item, label, *previous_[label]);
    if (!habits_[label].is_surname) return field;
    const std::size_t size = stem_size(field.value, habits_[label].splits_double_names);
    if (size == field.value.size()) return field;
    field.value.resize(size);
    if (field.text.starts_with(field.value)) {
      field.text = field.value;
      field.end = field.start + static_cast<int>(text::count_code_points(field.text));
      field.box = text::box_around(listing_.document.page(field.page), field.start, field.end);
    }
    return field;
  }

  const Listing& listing_;
  LabelTable& labels_;
  std::map<LabelId, std::vector<LabelId>> fills_;  // by the field of a heading
  std::vector<Ditto> dittos_;
  std::vector<Habit> habits_;    // by label
  std::vector<LabelId> silent_;  // those that carry down without a mark

  std::vector<const EntryField*> previous_;        // by label: where it was last printed
  std::map<LabelId, const EntryField*> headings_;  // those in force
  std::vector<LabelId> inherited_;                 // by the current item
};

}  // namespace

void carry_down(Listing& listing) { Carrier(listing).run(); }

}  // namespace listreader::form
