#include "entries/governors.hpp"

#include <algorithm>

namespace listreader::entries {
namespace {

constexpr int kFirstEntries = 4;  // under a heading, which show what such entries print
constexpr float kOftenPrinted = 0.35F;
constexpr float kUnseenKind = 0.25F;  // a list may also just not say it

Thread& thread_of(std::vector<Thread>& threads, std::vector<LabelId> labels) {
  for (Thread& thread : threads) {
    if (std::ranges::find_first_of(thread.labels, labels) == thread.labels.end()) continue;
    for (const LabelId label : labels) {
      if (std::ranges::count(thread.labels, label) == 0) thread.labels.push_back(label);
    }
    return thread;
  }
  return threads.emplace_back(Thread{std::move(labels)});
}

std::vector<outline::Source> sources_of(const Thread& thread,
                                        std::span<const text::Record* const> entries) {
  std::vector<outline::Source> sources;
  sources.reserve(thread.antecedents.size());
  std::size_t entry = 0;
  for (const Antecedent& antecedent : thread.antecedents) {
    while (entry < entries.size() && entries[entry]->range.end <= antecedent.offset) ++entry;
    sources.push_back({entry, antecedent.probability});
  }
  return sources;
}

std::vector<outline::Governed> read_order(const Listing& listing, std::span<const Item> section,
                                          std::span<const text::Record* const> entries) {
  const std::vector<outline::Step> steps =
      outline::find_steps(listing.document, listing.schema, entries);
  std::vector<outline::Governed> governed;
  governed.reserve(entries.size());
  text::Offset end = section.front().record->range.begin;
  text::Offset gap = 0;
  for (const Item& item : section) {
    const text::Range range = item.record->range;
    gap += range.begin - std::min(range.begin, end);
    end = range.end;
    if (item.entry->heading) continue;
    governed.push_back({steps[governed.size()], gap});
    gap = 0;
  }
  return governed;
}

}  // namespace

ThreadFinder::ThreadFinder(Listing& listing, std::span<const Ditto> dittos,
                           std::span<const LabelId> opening,
                           std::span<const text::Record> unlikely_headings)
    : listing_(listing),
      names_(listing, dittos),
      levels_(listing),
      open_(listing),
      opening_(opening),
      unlikely_headings_(unlikely_headings) {}

void ThreadFinder::add_heading(const text::Record& record, std::span<const Fact> fields,
                               std::vector<Thread>& threads) {
  for (std::size_t at = 0; at < fields.size(); ++at) {
    const form::Slot* slot = listing_.schema.find(fields[at].label);
    if (slot == nullptr || (at > 0 && listing_.continues(fields[at - 1], fields[at]))) continue;
    Thread& thread = thread_of(threads, labels_filled(*slot));
    thread.heading = slot;
    // A heading whose value is lost still ends the one before it. Its own fields, which have one
    // offset, do not end each other.
    thread.antecedents.push_back(
        {record.fields[0].range.begin, &fields[at],
         fields[at].confidence > 0 ? fields[at].confidence : record.confidence});
  }
}

std::optional<LabelId> ThreadFinder::opening_of(const Thread& thread) const {
  const auto label = std::ranges::find_first_of(thread.labels, opening_);
  return label == thread.labels.end() ? std::nullopt : std::optional(*label);
}

bool ThreadFinder::prints(const Item& item, const Thread& thread) const {
  return std::ranges::any_of(thread.labels, [&](LabelId label) {
    return listing_.prints(item, label) ||
           std::ranges::count(item.labels, listing_.labels[label].holder) > 0;
  });
}

std::vector<LabelId> ThreadFinder::labels_filled(const form::Slot& slot) {
  std::vector<LabelId> labels;
  labels.reserve(slot.fills.size());
  for (const form::Slot* filled : slot.fills)
    labels.push_back(listing_.labels.intern(filled->path));
  if (labels.empty()) labels.push_back(listing_.labels.intern(slot.path));
  return labels;
}

outline::Shares ThreadFinder::shares_that_print(const Thread& thread) {
  const auto [shares, is_new] = shares_.try_emplace(thread.labels[0]);
  if (!is_new) return shares->second;
  outline::Shares printing{0.2F, 0};
  outline::Shares all{2, 1};
  float under = 0;
  int left = 0;
  for (const Item& item : listing_.items) {
    if (!item.entry->heading) {
      const float weight = left-- > 0 ? under : 0;
      all = {all.under_headings + weight, all.anywhere + 1};
      if (prints(item, thread))
        printing = {printing.under_headings + weight, printing.anywhere + 1};
    } else if (labels_filled(*listing_.labels[item.labels[0]].slot)[0] == thread.labels[0]) {
      under = item.record->confidence;
      left = kFirstEntries;
    }
  }
  return shares->second = {printing.under_headings / all.under_headings,
                           printing.anywhere / all.anywhere};
}

/// Where the entries leave unsaid what many others print, a kind of heading that the form has may
/// stand over them unseen. An address in one piece says nothing of its town.
void ThreadFinder::add_unseen_kinds(std::vector<Thread>& threads) {
  for (const form::Slot& slot : listing_.schema.slots()) {
    if (slot.fills.empty() || slot.node->role == form::Role::place) continue;
    Thread unseen{.labels = labels_filled(slot), .heading = &slot};
    const auto is_seen = [&](const Thread& thread) {
      return std::ranges::count(thread.labels, unseen.labels[0]) > 0;
    };
    if (std::ranges::none_of(threads, is_seen) &&
        shares_that_print(unseen).anywhere > kOftenPrinted)
      threads.push_back(std::move(unseen));
  }
}

void ThreadFinder::govern(std::span<const Item> section, std::span<const outline::Source> sources,
                          std::span<outline::Governed> entries, Thread& thread) {
  // A name that opens an entry is itself a source, and no sign that another has ended.
  if (opening_of(thread)) {
    names_.note_second_names(section, thread, entries);
    thread.governors = outline::govern(entries, sources, {});
    return;
  }
  auto entry = entries.begin();
  for (const Item& item : section) {
    if (!item.entry->heading) entry++->says_it_itself = prints(item, thread);
  }
  thread.governors = outline::govern(entries, sources, shares_that_print(thread));
  if (!sources.empty()) return;
  for (outline::Governor& governor : thread.governors) governor.expected *= kUnseenKind;
}

std::vector<Thread> ThreadFinder::find(std::span<const Item> section) {
  std::vector<Thread> threads;
  std::vector<const text::Record*> entries;
  for (const Item& item : section) {
    if (item.entry->heading) {
      add_heading(*item.record, item.entry->fields, threads);
    } else {
      entries.push_back(item.record);
    }
  }
  for (const Thread& open : open_.going_on_into(section, threads)) {
    Thread& thread = thread_of(threads, open.labels);
    thread.heading = open.heading;
    thread.antecedents.push_back(open.antecedents[0]);
  }
  const text::Range range{section.front().record->range.begin, section.back().record->range.end};
  const auto first = std::ranges::lower_bound(unlikely_headings_, range, {}, &text::Record::range);
  for (auto record = first; record != unlikely_headings_.end() && range.contains(record->range);
       ++record) {
    add_heading(*record, {&fields_.emplace_back(Fact::of(record->fields[0])), 1}, threads);
  }
  for (const LabelId label : opening_) thread_of(threads, {label});
  add_unseen_kinds(threads);
  if (threads.empty()) {
    open_.note(section, threads);
    return threads;
  }

  for (Thread& thread : threads) {
    std::ranges::stable_sort(thread.antecedents, {}, &Antecedent::offset);
    names_.complete(section, opening_of(thread), thread);
    thread.sources = sources_of(thread, entries);
  }
  const std::vector<outline::Governed> order = read_order(listing_, section, entries);
  for (std::size_t kind = 0; kind < threads.size(); ++kind) {
    Thread& thread = threads[kind];
    std::vector<outline::Governed> governed = order;
    const std::vector<outline::Source> sources = levels_.nest(threads, kind, governed);
    govern(section, sources, governed, thread);
  }
  open_.note(section, threads);
  return threads;
}

}  // namespace listreader::entries
