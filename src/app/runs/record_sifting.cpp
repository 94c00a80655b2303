#include "app/runs/record_sifting.hpp"

#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <span>

#include "form/label.hpp"
#include "io/strings.hpp"
#include "text/folding.hpp"
#include "values/dates.hpp"

namespace listreader::app {
namespace {

// The values of one record, in the order of the search's labels; empty where it has none.
using SortValues = std::span<const std::string_view>;

// Numbers are padded, so that 9 comes before 10 and before 10a.
std::string name_key(std::string_view value) {
  constexpr std::size_t kDigits = 12;
  std::string key;
  for (const std::string& word : text::folded_words(value)) {
    const std::size_t digits = std::min(word.find_first_not_of(io::kDigits), word.size());
    if (digits > 0 && digits < kDigits) key.append(kDigits - digits, '0');
    key += word + ' ';
  }
  return key;
}

// Of the first date, whole or in parts, that has a year; empty if there is none.
std::string date_key(std::span<const std::string> labels, SortValues printed,
                     const form::Form& form) {
  using enum form::ValueType;
  const auto part_of = [&](std::string_view holder, form::ValueType type) {
    for (std::size_t at = 0; at < labels.size(); ++at) {
      if (form::holder_of(labels[at]) == holder && form.find(labels[at])->type == type) {
        return values::Printed{printed[at]};
      }
    }
    return values::Printed{};
  };
  for (std::size_t at = 0; at < labels.size(); ++at) {
    const form::ValueType type = form.find(labels[at])->type;
    if (printed[at].empty() || (type != date && type != year)) continue;
    const std::string_view holder = form::holder_of(labels[at]);
    const std::string iso = values::iso_date(
        type == date ? values::read_date({printed[at]})
                     : values::read_date_in_parts(part_of(holder, day), part_of(holder, month),
                                                  {printed[at]}));
    if (!iso.empty()) return iso.substr(iso.find_first_not_of("./"));
  }
  return {};
}

std::size_t size_to_hold(const std::vector<int>& numbers) {
  return numbers.empty() ? 0 : std::ranges::max(numbers) + 1;
}

}  // namespace

WordFinder::WordFinder(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    const std::vector<std::string> parts = text::folded_words(word);
    if (parts.empty()) signs_.push_back(word);
    folded_.insert(folded_.end(), parts.begin(), parts.end());
  }
}

bool WordFinder::finds_all_in(std::string_view text) const {
  const std::vector<std::string> words = text::folded_words(text);
  const auto has_word = [&](const std::string& wanted) {
    return std::ranges::any_of(
        words, [&](const std::string& word) { return word.find(wanted) != std::string::npos; });
  };
  const auto has_sign = [&](const std::string& sign) { return text.find(sign) < text.size(); };
  return std::ranges::all_of(folded_, has_word) && std::ranges::all_of(signs_, has_sign);
}

void keep_those_with(std::vector<int>& numbers, const std::vector<std::string>& words,
                     const std::vector<store::RecordText>& texts) {
  std::vector<std::string> joined(size_to_hold(numbers));
  for (const store::RecordText& each : texts) {
    if (each.record < std::ssize(joined)) joined[each.record].append(each.text) += ' ';
  }
  const WordFinder finder(words);
  tbb::parallel_for_each(numbers, [&](int& number) {
    if (!finder.finds_all_in(joined[number])) number = 0;
  });
  std::erase(numbers, 0);
}

void sort_by_value(std::vector<int>& numbers, const entries::RecordSearch& search,
                   const form::Form& form, const std::vector<store::RecordText>& values) {
  std::vector<std::string> labels = search.order_labels;
  std::erase_if(labels, [&](const std::string& label) { return form.find(label) == nullptr; });
  std::vector<std::string> keys(size_to_hold(numbers));
  std::vector<std::string_view> table(keys.size() * labels.size());
  for (const store::RecordText& value : values) {
    const std::size_t column = std::ranges::find(labels, value.label) - labels.begin();
    if (value.record < std::ssize(keys) && column < labels.size()) {
      table[value.record * labels.size() + column] = value.text;
    }
  }
  tbb::parallel_for_each(numbers, [&](int number) {
    const SortValues row = std::span(table).subspan(number * labels.size(), labels.size());
    std::string& key = keys[number] = date_key(labels, row, form);
    if (!key.empty()) return;
    for (const std::string_view value : row) {
      if (!value.empty()) key += '~' + name_key(value) + '\t';  // after the dates that were read
    }
  });
  std::ranges::sort(numbers, [&](int one, int other) {
    if (keys[one].empty() != keys[other].empty()) return keys[other].empty();
    const int order = keys[one].compare(keys[other]);
    return order == 0 ? one < other : (order > 0) == search.descending;
  });
}

}  // namespace listreader::app
