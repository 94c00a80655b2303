#include "entries/carry_down.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

#include "entries/conventions.hpp"
#include "entries/governors.hpp"
#include "entries/surnames.hpp"
#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace listreader::entries {
namespace {

constexpr float kLeastCarried = 0.5F;
constexpr float kLeastAdded = 0.8F;  // beside a printed value
constexpr float kOutOfOrder = 0.3F;  // the share of its confidence that such a name keeps

class Carrier {
 public:
  Carrier(Listing& listing, std::vector<Ditto> dittos)
      : listing_(listing),
        labels_(listing.labels),
        dittos_(std::move(dittos)),
        conventions_(learn_conventions(listing, dittos_)) {}

  double run(std::span<const text::Record> unlikely_headings) {
    ThreadFinder finder(listing_, dittos_, conventions_.opening, unlikely_headings);
    auto ditto = dittos_.begin();
    for (const std::span<const Item> section : listing_.by_section()) {
      threads_ = finder.find(section);
      previous_.assign(labels_.size(), nullptr);
      doubt_strays();
      place_ = 0;
      for (const Item& item : section) {
        const auto first = ditto;
        while (ditto != dittos_.end() && &listing_.items[ditto->item] == &item) ++ditto;
        if (item.entry->heading) continue;
        complete(item, {first, ditto});
        ++place_;
      }
    }
    return lacking_;
  }

 private:
  /// A name that breaks the order is a scrap, or in the wrong place.
  void doubt_strays() {
    for (const Thread& thread : threads_) {
      for (const auto& [offset, field, probability, item] : thread.antecedents) {
        if (item == nullptr || probability >= field->confidence) continue;
        const float kept = std::lerp(kOutOfOrder, 1.0F, probability / field->confidence);
        item->entry->confidence *= kept;
        item->entry->fields[field - item->entry->fields.data()].confidence *= kept;
      }
    }
  }

  void complete(const Item& item, std::span<const Ditto> dittos) {
    inherited_.clear();
    last_source_.reset();
    for (const Ditto& ditto : dittos) apply(item, ditto);
    for (const Ditto& ditto : dittos) complete_date(item, ditto);
    for (const Thread& thread : threads_) {
      if (!dittos.empty() && dittos[0].leads && is_in(thread.labels, dittos[0].label))
        add_companions(item, thread);
      for (const LabelId label : thread.labels) {
        if ((thread.heading != nullptr || is_in(conventions_.silent, label)) &&
            lacks(item, label)) {
          govern(item, label, thread);
        } else if (thread.heading != nullptr &&
                   thread.governors[place_].confidence >= kLeastAdded) {
          add_repeat(item, label, thread);
        }
      }
    }
    for (const LabelId label : conventions_.silent) {
      if (!is_in(conventions_.opening, label) && previous_[label] != nullptr &&
          lacks(item, label)) {
        inherit(item, label, *previous_[label]);
      }
    }
    for (std::size_t i = item.labels.size(); i-- > 0;) {
      if (listing_.has_value(item.entry->fields[i]))
        previous_[item.labels[i]] = &item.entry->fields[i];
    }
  }

  static bool is_in(const std::vector<LabelId>& labels, LabelId label) {
    return std::ranges::find(labels, label) != labels.end();
  }

  /// Such as "12 Building plot" in a list of houses.
  bool names_no_one(const Item& item) const {
    return text::is_digit(listing_.document.characters()[item.record->fields[0].range.begin]) &&
           std::ranges::none_of(
               item.labels, [&](LabelId id) { return labels_[id].role == form::Role::given_name; });
  }

  /// A year belongs only to a date that the record has: a heading's year gives no one a burial.
  bool lacks(const Item& item, LabelId label) const {
    const LabelTable::Info& info = labels_[label];
    if (info.type != listing_.type_of(item) || listing_.prints(item, label) ||
        is_in(inherited_, label)) {
      return false;
    }
    if (info.role == form::Role::surname && names_no_one(item)) return false;
    return !info.date_part || info.holder == info.type || listing_.prints(item, info.holder);
  }

  void note_lack(const Item& item, float chance) {
    if (!item.entry->answered || chance >= kLeastCarried)
      item.entry->confidence *= 1 - chance * 0.98F;
    lacking_ += chance;
  }

  /// Null if nothing is likely enough.
  Fact* govern(const Item& item, LabelId label, const Thread& thread, bool is_called_for = false) {
    const auto& [source, confidence, expected] = thread.governors[place_];
    if (!source || confidence < kLeastCarried ||
        thread.antecedents[*source].field->confidence == 0) {
      note_lack(item, is_called_for ? 1 : expected);
      return nullptr;
    }
    const Antecedent& antecedent = thread.antecedents[*source];
    Fact& field = inherit(item, label, *antecedent.field, confidence);
    // The fields of one heading are right or wrong together.
    if (std::exchange(last_source_, antecedent.offset) != antecedent.offset)
      item.entry->confidence *= confidence;
    if (antecedent.entry != nullptr && labels_[label].role == form::Role::surname)
      cut_to_stem(field);
    return &field;
  }

  /// A rule that stands for an author stands for all of the name, and for any other authors.
  void add_companions(const Item& item, const Thread& thread) {
    const auto& [source, confidence, expected] = thread.governors[place_];
    const Item* above = source ? thread.antecedents[*source].entry : nullptr;
    if (above == nullptr || confidence < kLeastCarried) return;
    // The mark takes the place of all that stands before the field which follows it.
    const auto next = std::ranges::find(above->labels, item.labels[0]);
    if (next == above->labels.end()) return;
    for (std::ptrdiff_t at = 0; at < next - above->labels.begin(); ++at) {
      const LabelId label = above->labels[at];
      if (!is_in(conventions_.companions, label) || !lacks(item, label)) continue;
      // The chance that it is the right entry is counted once.
      inherit(item, label, above->entry->fields[at]).confidence *= confidence;
    }
  }

  /// One who is listed under Blacksmiths as "and whitesmith" is both.
  void add_repeat(const Item& item, LabelId label, const Thread& thread) {
    const form::Slot* slot = labels_[label].slot;
    const auto printed = std::ranges::count_if(
        item.labels, [&](LabelId each) { return labels_[each].slot == slot; });
    if (printed == 0 || !slot->node->many || slot->node->role != form::Role::occupation ||
        is_in(inherited_, label))
      return;
    govern(item, labels_.intern(fmt::format("{}[{}]", slot->path, printed + 1)), thread);
    previous_.resize(labels_.size());
  }

  /// The last field before the mark, in its own entry, that it may stand for.
  const Fact* antecedent_within(const Item& item, const Ditto& ditto) const {
    const Fact* other = nullptr;
    for (std::size_t i = ditto.field; i-- > 0;) {
      const LabelTable::Info& info = labels_[item.labels[i]];
      const LabelTable::Info& own = labels_[ditto.label];
      // A home may be printed as a ditto of the place of work.
      const bool is_address = own.role == form::Role::address || own.role == form::Role::street;
      if (info.slot == own.slot || (is_address && info.role == own.role)) {
        return &item.entry->fields[i];
      }
      // One who boards at "same" does so at his employer's.
      const bool may_be_place =
          info.role == form::Role::firm ||
          (is_address && (info.role == form::Role::none || info.role == form::Role::place));
      if (ditto.kind == Marks::Kind::same && may_be_place && other == nullptr &&
          i + 1 == ditto.field) {
        other = &item.entry->fields[i];
      }
    }
    return other;
  }

  Fact* repeat(const Item& item, const Ditto& ditto) {
    const Fact* source = antecedent_within(item, ditto);
    if (source == nullptr) source = previous_[ditto.label];
    for (const Thread& thread : threads_) {
      if (!is_in(thread.labels, ditto.label)) continue;
      const auto& governor = thread.governors[place_].source;
      if (source == nullptr || is_in(conventions_.opening, ditto.label) ||
          (governor && thread.antecedents[*governor].field->range.begin > source->range.begin)) {
        return govern(item, ditto.label, thread, true);
      }
    }
    if (source != nullptr && listing_.has_value(*source))
      return &inherit(item, ditto.label, *source);
    note_lack(item, 1);
    return nullptr;
  }

  /// A dash before a name is no ditto if the alphabet shows that name to be the next.
  bool is_speck(const Item& item, const Ditto& ditto) const {
    return ditto.extent == Ditto::Extent::prefix &&
           std::ranges::any_of(threads_, [&](const Thread& thread) {
             const auto& source = thread.governors[place_].source;
             return is_in(thread.labels, ditto.label) && source &&
                    item.record->range.contains(thread.antecedents[*source].offset);
           });
  }

  void apply(const Item& item, const Ditto& ditto) {
    if (is_in(inherited_, ditto.label) || is_speck(item, ditto)) return;
    Fact* inherited = repeat(item, ditto);
    if (inherited == nullptr) inherited_.push_back(ditto.label);
    if (ditto.extent == Ditto::Extent::gap) {
      if (inherited != nullptr) previous_[ditto.label] = &repeated_.emplace_back(*inherited);
      return;
    }
    Fact& printed =
        item.entry->fields[std::ranges::find(item.labels, ditto.label) - item.labels.begin()];
    const std::string source = inherited == nullptr ? "" : listing_.value_of(*inherited);
    const std::string own = listing_.value_of(printed);
    if (ditto.extent != Ditto::Extent::prefix) {
      listing_.set_value(
          printed, ditto.extent == Ditto::Extent::part ? complete_value(own, source) : source);
    } else {
      listing_.set_value(printed, inherited == nullptr ? own : join_surnames(source, own));
    }
    if (inherited != nullptr) inherited->value = printed.value;
  }

  /// One mark can stand for a whole date, or for its month and year.
  void complete_date(const Item& item, const Ditto& ditto) {
    const LabelTable::Info& part = labels_[ditto.label];
    if (!part.date_part || part.holder == part.type) return;
    const bool is_whole = !listing_.prints(item, part.holder);
    for (LabelId label = 0; label < labels_.size(); ++label) {
      const LabelTable::Info& other = labels_[label];
      if (other.holder == part.holder && other.date_part && previous_[label] != nullptr &&
          (is_whole || other.slot->node->type > part.slot->node->type) &&
          !listing_.prints(item, label) && !is_in(inherited_, label) &&
          std::ranges::none_of(threads_,
                               [&](const Thread& thread) { return is_in(thread.labels, label); })) {
        inherit(item, label, *previous_[label]);
      }
    }
  }

  /// Without a confidence of its own, it has the source's, and the row's is lowered by that.
  Fact& inherit(const Item& item, LabelId label, const Fact& source,
                std::optional<float> confidence = {}) {
    inherited_.push_back(label);
    Fact& field = item.entry->inherited.emplace_back(source);
    field.label = labels_[label].label;
    field.confidence = confidence.value_or(source.confidence);
    if (!confidence) item.entry->confidence *= field.confidence;
    return field;
  }

  /// After "Ammann-Blank" or "Ammann & Co.", a dash stands for Ammann.
  void cut_to_stem(Fact& field) {
    std::string value = listing_.value_of(field);
    const std::size_t size = surname_stem(value, conventions_.splits_double_names).size();
    if (size == value.size()) return;
    value.resize(size);
    if (listing_.document.slice(field.range).starts_with(value))
      field.range.end =
          field.range.begin + static_cast<text::Offset>(text::count_code_points(value));
    listing_.set_value(field, std::move(value));
  }

  Listing& listing_;
  LabelTable& labels_;
  std::vector<Ditto> dittos_;
  Conventions conventions_;
  double lacking_ = 0;

  std::vector<Thread> threads_;        // of the current section
  std::size_t place_ = 0;              // of the current item, among its entries
  std::vector<const Fact*> previous_;  // by label: its last value
  std::deque<Fact> repeated_;
  std::vector<LabelId> inherited_;           // by the current item
  std::optional<text::Offset> last_source_;  // likewise
};

}  // namespace

double carry_down(Listing& listing, std::vector<Ditto> dittos,
                  std::span<const text::Record> unlikely_headings) {
  return Carrier(listing, std::move(dittos)).run(unlikely_headings);
}

}  // namespace listreader::entries
