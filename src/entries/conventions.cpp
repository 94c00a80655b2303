#include "entries/conventions.hpp"

#include <array>

namespace listreader::entries {
namespace {

/// Where this share of a list opens with a ditto, a record without one has lost it in the OCR.
constexpr double kEstablishedShare = 0.1;
constexpr double kOpeningShare = 0.03;
constexpr double kLeastContrast = 5;

/// The fields that entries print, unless they open with a ditto. A title is each person's own.
std::vector<LabelId> find_companions(const Listing& listing, std::span<const Ditto> dittos) {
  std::vector<bool> is_led(listing.items.size());
  for (const Ditto& ditto : dittos) is_led[ditto.item] = is_led[ditto.item] || ditto.leads;
  std::vector<std::array<double, 2>> printed(listing.labels.size());
  std::array<double, 2> entries{};
  for (std::size_t at = 0; at < is_led.size(); ++at) {
    ++entries[is_led[at] ? 1 : 0];
    for (const LabelId label : listing.items[at].labels) ++printed[label][is_led[at] ? 1 : 0];
  }
  std::vector<LabelId> companions;
  for (LabelId label = 0; label < listing.labels.size(); ++label) {
    const LabelTable::Info& info = listing.labels[label];
    const bool may_carry =
        info.slot->carry != form::Carry::never || !listing.schema.form().declared;
    if (may_carry && info.role != form::Role::title &&
        printed[label][0] * entries[1] > kLeastContrast * (printed[label][1] + 1) * entries[0])
      companions.push_back(label);
  }
  return companions;
}

}  // namespace

Conventions learn_conventions(Listing& listing, std::span<const Ditto> dittos) {
  LabelTable& labels = listing.labels;
  for (const form::Slot& slot : listing.schema.slots()) {
    if (slot.carry == form::Carry::always) labels.intern(slot.path);
  }
  Conventions conventions{.companions = find_companions(listing, dittos)};
  std::vector<int> leading(labels.size());
  std::vector<int> records(labels.size());
  for (const Item& item : listing.items) ++records[listing.type_of(item)];
  for (const Ditto& ditto : dittos) {
    leading[ditto.label] += ditto.leads ? 1 : 0;
    if (ditto.extent == Ditto::Extent::prefix) conventions.splits_double_names = true;
  }
  for (LabelId label = 0; label < labels.size(); ++label) {
    const LabelTable::Info& info = labels[label];
    if (info.label != info.slot->path) continue;
    const bool is_common =
        leading[label] > 1 && leading[label] >= kEstablishedShare * records[info.type];
    const bool is_silent =
        info.slot->carry == form::Carry::always ||
        (is_common && (!listing.schema.form().declared || info.role == form::Role::surname));
    if (is_silent) conventions.silent.push_back(label);
    if ((is_silent || leading[label] > kOpeningShare * records[info.type]) && !info.date_part)
      conventions.opening.push_back(label);
  }
  return conventions;
}

}  // namespace listreader::entries
