#include "outline/order.hpp"

#include <algorithm>
#include <map>

#include "language/months.hpp"
#include "outline/collation.hpp"
#include "text/characters.hpp"

namespace listreader::outline {
namespace {

constexpr std::size_t kReach = 12;  // entries on either side that show whether there is an order
constexpr std::size_t kLongestSkip = 3;  // entries without the field
constexpr std::size_t kLongestLapse = 4;
constexpr float kLeastField = 0.5F;
constexpr float kLeastAscents = 0.68F;
constexpr unsigned kAfterTwoLetters = kAfterInitial - 8;

constexpr std::size_t kLongestCount = 400;  // entries, on average, before numbers start again

enum Series : std::uint8_t { kNumbers, kMonths, kOpenings, kSurnames, kGivenNames };

/// The entries that have one field, and its text.
struct Column {
  std::vector<std::size_t> entries;
  std::vector<std::u32string_view> texts;
};

/// By series and, for the first field in words, by its slot.
using Columns = std::map<std::pair<Series, std::size_t>, Column>;

Columns columns_of(const text::Document& document, const form::Schema& schema,
                   std::span<const text::Record* const> entries) {
  Columns columns;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const text::Field* opening = entries[at]->fields.data();
    for (const text::Field& field : entries[at]->fields) {
      const std::u32string_view text = document.characters(field.range);
      const form::Slot* slot = schema.find(field.label);
      if (text.empty() || slot == nullptr || field.confidence < kLeastField) continue;
      const auto add = [&](Series series) {
        Column& column = columns[{series, series == kOpenings ? slot->id : 0}];
        if (!column.entries.empty() && column.entries.back() == at) return;
        column.entries.push_back(at);
        column.texts.push_back(text);
      };
      const form::Role role = slot->node->role;
      if (&field == entries[at]->fields.data() && text::is_digit(text[0])) {
        add(kNumbers);
        ++opening;
      } else if (role == form::Role::surname || role == form::Role::name) {
        add(kSurnames);
      } else if (&field == opening) {
        add(kOpenings);
      }
      if (role == form::Role::given_name) add(kGivenNames);
      if (slot->node->type == form::ValueType::month) add(kMonths);
    }
  }
  return columns;
}

/// Few books sort by more than two letters with any care.
std::vector<SortKey> keys_of(const Column& column, std::size_t series) {
  const Collation collation(series >= kOpenings ? column.texts
                                                : std::vector<std::u32string_view>{});
  std::vector<SortKey> keys;
  keys.reserve(column.texts.size());
  for (const std::u32string_view text : column.texts) {
    SortKey key = 0;
    if (series == kNumbers) {
      for (std::size_t at = 0; at < text.size() && text[at] - U'0' < 10; ++at) {
        key = 10 * key + (text[at] - U'0');
      }
    } else if (series == kMonths) {
      key = language::month_named(text.substr(0, text.find(U'.'))).value_or(0);
    } else {
      key = collation.key(text) >> kAfterTwoLetters;
    }
    keys.push_back(key);
  }
  return keys;
}

Step step_at(std::span<const SortKey> keys, std::size_t at, std::size_t series) {
  const auto is_near = [&](SortKey low, SortKey high) {
    if (series == kMonths) return high - low <= 1;
    return series == kNumbers ? high - low <= 4 && low > 3 : low <= high && (high ^ low) < 256;
  };
  if (keys[at] >= keys[at - 1])
    return series != kMonths && is_near(keys[at - 1], keys[at]) ? Step::run : Step::ascent;
  const bool goes_on = (at > 1 && is_near(keys[at - 2], keys[at])) ||
                       (at + 1 < keys.size() && is_near(keys[at - 1], keys[at + 1]));
  const bool is_far = series == kNumbers ? 2 * keys[at] <= keys[at - 1]
                                         : !is_near(keys[at], keys[at - 1]) && keys[at] != 0;
  if (!is_far || goes_on) return Step::blip;
  for (std::size_t before = at - std::min(at, kLongestLapse); before < at; ++before) {
    for (std::size_t after = at; after < std::min(at + kLongestLapse, keys.size()); ++after) {
      if (is_near(keys[before], keys[after])) return Step::relapse;
    }
  }
  return Step::restart;
}

/// Numbers that run through the whole list say nothing of its headings.
bool counts_through(std::span<const SortKey> numbers) {
  std::size_t restarts = 1;
  for (std::size_t at = 1; at < numbers.size(); ++at)
    restarts += step_at(numbers, at, kNumbers) == Step::restart ? 1 : 0;
  return numbers.size() > kLongestCount * restarts;
}

}  // namespace

std::vector<Step> find_steps(const text::Document& document, const form::Schema& schema,
                             std::span<const text::Record* const> entries) {
  std::vector<Step> steps(entries.size(), Step::unknown);
  std::vector<float> best(entries.size(), kLeastAscents);
  for (const auto& [kind, column] : columns_of(document, schema, entries)) {
    const Series series = kind.first;
    const std::vector<std::size_t>& places = column.entries;
    const std::vector<SortKey> keys = keys_of(column, series);
    if (series == kNumbers && counts_through(keys)) continue;
    std::vector<int> falls(keys.size() + 1);  // before each place
    for (std::size_t at = 1; at < keys.size(); ++at) {
      falls[at + 1] = falls[at] + (keys[at] < keys[at - 1] ? 1 : 0);
    }
    for (std::size_t at = 1; at < keys.size(); ++at) {
      const std::size_t first = at - std::min(at, kReach);
      const std::size_t end = std::min(at + kReach, keys.size());
      const float ascents = 1 - static_cast<float>(falls[end] - falls[first] + 1) /
                                    static_cast<float>(end - first + 1);
      if (places[at] - places[at - 1] > kLongestSkip || ascents <= best[places[at]]) continue;
      best[places[at]] = ascents;
      steps[places[at]] = step_at(keys, at, series);
    }
  }
  return steps;
}

}  // namespace listreader::outline
