#include "entries/repeated_names.hpp"

#include <algorithm>

#include "entries/surnames.hpp"
#include "outline/odds.hpp"
#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace listreader::entries {
namespace {

constexpr float kLeastName = 0.3F;  // the order decides more than the tagger does
constexpr float kMostName = 0.95F;
constexpr float kAmidGivenNames = 0.08F;
constexpr text::Offset kNearDittos = 400;
constexpr float kAfterSpeck = 0.2F;
constexpr float kLineOpening = 0.02F;  // that a line's first word is a name that was missed

void merge_into(std::vector<Antecedent>& antecedents, const std::vector<Antecedent>& more) {
  const auto middle = antecedents.insert(antecedents.end(), more.begin(), more.end());
  std::ranges::inplace_merge(antecedents, middle, {}, &Antecedent::offset);
}

outline::Name name_of(const Antecedent& antecedent, std::u32string_view book) {
  const auto& [offset, field, probability, entry] = antecedent;
  const std::u32string_view rest = book.substr(offset);
  if (field == nullptr)
    return {{rest.begin(), std::ranges::find_if_not(rest, text::is_letter)}, probability};
  const bool is_guess = entry != nullptr && probability < 1;
  return {rest.substr(0, field->range.size()),
          is_guess ? std::clamp(probability, kLeastName, kMostName) : probability};
}

}  // namespace

RepeatedNames::RepeatedNames(const Listing& listing, std::span<const Ditto> dittos)
    : listing_(listing), opens_with_ditto_(listing.items.size()) {
  for (const Ditto& ditto : dittos) {
    if (ditto.leads) opens_with_ditto_[ditto.item] = true;
  }
}

bool RepeatedNames::opens_with_ditto(const Item& item) const {
  return opens_with_ditto_[&item - listing_.items.data()];
}

std::vector<Antecedent> RepeatedNames::printed_names(std::span<const Item> section,
                                                     LabelId label) const {
  std::vector<Antecedent> names;
  for (const Item& item : section) {
    const auto at =
        static_cast<std::size_t>(std::ranges::find(item.labels, label) - item.labels.begin());
    if (item.entry->heading || at == item.labels.size()) continue;
    const Fact& field = item.entry->fields[at];
    const text::Range range = item.record->fields[at].range;
    if (is_rest_of_firm(listing_.value_of(field)) ||
        marks_in_field(listing_.document.characters(), range).count > 0)
      continue;
    if (!opens_with_ditto(item)) {
      names.push_back({range.begin, &field, field.confidence, &item});
    } else if (&item != &section.back() && opens_with_ditto((&item)[1]) &&
               !listing_.prints((&item)[1], label)) {
      // Second names come last under a ditto, so the dash before this one may be a speck.
      names.push_back({range.begin, nullptr, kAfterSpeck});
    }
  }
  return names;
}

/// The first word of any line may be a name that the tagger missed, as in "Widmer, see Wittmer".
std::vector<Antecedent> RepeatedNames::line_openings(std::span<const Item> section,
                                                     std::span<const Antecedent> known) const {
  const std::u32string_view book = listing_.document.characters();
  std::vector<Antecedent> openings;
  auto next = known.begin();
  for (text::Offset at = section.front().record->range.begin + 1;
       at < section.back().record->range.end; ++at) {
    if (!text::is_line_end(book[at - 1]) || !text::is_upper(book[at])) continue;
    while (next != known.end() && next->offset < at) ++next;
    if (next == known.end() || next->offset > at + 3)
      openings.push_back({at, nullptr, kLineOpening});
  }
  return openings;
}

/// A name between two dittos whose given names go straight on is most likely out of its place.
void RepeatedNames::weigh_by_given_names(std::span<const Item> section, const Thread& thread,
                                         std::span<outline::Name> names) const {
  std::vector<std::pair<text::Offset, char32_t>> initials;
  for (const Item& item : section) {
    if (!opens_with_ditto(item) || listing_.labels[item.labels[0]].role != form::Role::given_name)
      continue;
    const text::Offset offset = item.record->fields[0].range.begin;
    initials.emplace_back(offset, text::without_accent(listing_.document.characters()[offset]));
  }
  for (std::size_t at = 0; at < names.size(); ++at) {
    const auto next =
        std::ranges::lower_bound(initials, std::pair(thread.antecedents[at].offset, U'\0'));
    if (next - initials.begin() < 2 || next == initials.end() ||
        next->first - next[-2].first > kNearDittos)
      continue;
    if (at > 0 && thread.antecedents[at - 1].offset > next[-2].first &&
        names[at - 1].probability > 0.5F)
      continue;
    if (next->second - next[-1].second > 1 || next[-1].second - next[-2].second > 2) continue;
    names[at].probability = outline::with_odds_times(names[at].probability, kAmidGivenNames);
  }
}

/// Line openings get a field if the order speaks for them, and are dropped if not.
void RepeatedNames::weigh(std::span<const Item> section, Thread& thread) {
  std::vector<outline::Name> names;
  names.reserve(thread.antecedents.size());
  for (const Antecedent& each : thread.antecedents)
    names.push_back(name_of(each, listing_.document.characters()));
  weigh_by_given_names(section, thread, names);
  const auto numbers = std::ranges::count_if(thread.antecedents, [&](const Antecedent& each) {
    return text::is_digit(listing_.document.characters()[each.offset]);
  });
  const auto printed = std::ranges::count_if(thread.antecedents, &Antecedent::field);
  // Numbers, such as those of houses, keep to no alphabet.
  if (2 * numbers <= printed && outline::weigh_by_order(names)) {
    for (std::size_t at = 0; at < names.size(); ++at) {
      Antecedent& antecedent = thread.antecedents[at];
      antecedent.probability = names[at].probability;
      if (antecedent.field != nullptr || antecedent.probability < kLineOpening) continue;
      const text::Range range{
          antecedent.offset,
          antecedent.offset + static_cast<text::Offset>(names[at].spelling.size())};
      antecedent.field = &fields_.emplace_back(Fact{.range = range});
    }
  }
  std::erase_if(thread.antecedents, [](const Antecedent& each) { return each.field == nullptr; });
}

void RepeatedNames::note_second_names(std::span<const Item> section, const Thread& thread,
                                      std::span<outline::Governed> entries) const {
  std::vector<bool> has_source(entries.size() + 1);
  for (const auto& [entry, probability] : thread.sources)
    has_source[entry] = has_source[entry] || probability >= 0.5F;
  auto entry = entries.begin();
  bool follows_one = false;
  for (const Item& item : section) {
    if (item.entry->heading) continue;
    const bool has_one = opens_with_ditto(item) && listing_.prints(item, thread.labels[0]) &&
                         !has_source[entry - entries.begin()];
    if (has_one || follows_one)
      entry->step = has_one ? outline::Step::unknown : outline::Step::restart;
    follows_one = has_one;
    ++entry;
  }
}

void RepeatedNames::complete(std::span<const Item> section, std::optional<LabelId> opening,
                             Thread& thread) {
  if (opening) {
    merge_into(thread.antecedents, printed_names(section, *opening));
    merge_into(thread.antecedents, line_openings(section, thread.antecedents));
  }
  if (opening || listing_.labels[thread.labels[0]].role == form::Role::surname)
    weigh(section, thread);
}

}  // namespace listreader::entries
