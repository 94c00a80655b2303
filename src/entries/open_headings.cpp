#include "entries/open_headings.hpp"

#include <algorithm>
#include <functional>

#include "outline/sections.hpp"
#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace listreader::entries {
namespace {

constexpr float kLikely = 0.5F;
constexpr float kSameList = 0.9F;  // the chance of that, if its headings are of the same kinds

/// Whether either has all the words of the other.
bool name_one_thing(std::string_view title, std::string_view value) {
  const auto folded = [](std::string_view words) {
    return U' ' + text::fold_case(text::to_code_points(words)) + U' ';
  };
  const std::u32string one = folded(title);
  const std::u32string other = folded(value);
  return !title.empty() &&
         (one.find(other) != std::u32string::npos || other.find(one) != std::u32string::npos);
}

/// An excluded section between them may have had a heading that ends the others.
bool may_be_one_list(const text::Section* one, const text::Section* next) {
  return one != nullptr && next != nullptr &&
         std::none_of(one, next, std::mem_fn(&text::Section::excluded)) &&
         one->record_type == next->record_type && outline::subject_of_title(next->title) == 0;
}

}  // namespace

void OpenHeadings::note(std::span<const Item> section, std::span<const Thread> threads) {
  section_ = section.front().section;
  open_.clear();
  for (const Thread& thread : threads) {
    const auto last =
        std::find_if(thread.antecedents.rbegin(), thread.antecedents.rend(),
                     [](const Antecedent& each) { return each.probability >= kLikely; });
    if (thread.heading == nullptr || last == thread.antecedents.rend() || last->entry != nullptr)
      continue;
    const bool has_entries = std::ranges::any_of(section, [&](const Item& item) {
      return !item.entry->heading && item.record->range.begin > last->offset &&
             item.record->confidence >= kLikely;
    });
    Open& open = open_.emplace_back(Open{{thread.labels, thread.heading, {*last}}, has_entries});
    if (has_entries) open.thread.antecedents[0].probability = thread.governors.back().confidence;
  }
}

bool OpenHeadings::is_split_off(const text::Section& section) {
  if (!section.corrected) return false;
  if (found_.empty()) found_ = outline::find_sections(listing_.document);
  return std::ranges::none_of(
      found_, [&](const text::Section& each) { return each.range.begin == section.range.begin; });
}

std::vector<Thread> OpenHeadings::going_on_into(std::span<const Item> section,
                                                std::span<const Thread> own) {
  const text::Section* next = section.front().section;
  if (open_.empty() || !may_be_one_list(section_, next)) return {};
  const bool is_same_list = std::ranges::any_of(open_, [&](const Open& open) {
    return std::ranges::any_of(own, [&](const Thread& thread) {
      return thread.labels[0] == open.thread.labels[0] && thread.antecedents.size() > 1;
    });
  });
  std::vector<Thread> threads;
  for (const auto& [thread, has_entries] : open_) {
    const bool is_plain =
        !has_entries ||
        name_one_thing(next->title, listing_.value_of(*thread.antecedents[0].field));
    if (is_plain || is_same_list)
      threads.emplace_back(thread).antecedents[0].probability *= is_plain ? 1 : kSameList;
  }
  if (!threads.empty() && is_split_off(*next)) threads.clear();
  return threads;
}

}  // namespace listreader::entries
