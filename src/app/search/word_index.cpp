#include "app/search/word_index.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace listreader::app {
namespace {

using store::WordUse;

WordUse use_of_role(form::Role role) {
  using enum form::Role;
  if (role == given_name) return WordUse::given_name;
  const bool is_name = role == surname || role == maiden_name || role == name || role == firm;
  return is_name ? WordUse::surname : WordUse::other;
}

/// In the order in which they are stored.
constexpr std::array kUses{WordUse::surname, WordUse::given_name, WordUse::other};

constexpr std::size_t kLookAhead = 16;  // words

}  // namespace

void FoundWords::add(const entries::Entry& entry, int record) {
  if (entry.heading) return;
  for (const auto* fields : {&entry.fields, &entry.inherited}) {
    for (const entries::EntryField& field : *fields) {
      add_field(field, fields == &entry.fields && field.value == field.text, record);
    }
  }
  add_words(entry.text, WordUse::other, record);
}

void FoundWords::add_field(const entries::EntryField& field, bool is_in_text, int record) {
  const auto [known, is_new] = use_by_label_.try_emplace(field.label, WordUse::other);
  const form::Node* node = is_new ? form_->find(field.label) : nullptr;
  if (node != nullptr) known->second = use_of_role(node->role);
  const WordUse use = known->second;
  if (use == WordUse::other && is_in_text) return;
  if (add_words(field.value, use, record) > 1 && use == WordUse::surname) {
    add_words(field.value, use, record, text::Spaces::dropped);
  }
}

std::size_t FoundWords::add_words(std::string_view printed, WordUse use, int record,
                                  text::Spaces spaces) {
  text::fold_into(folded_, printed, spaces);
  const std::size_t first = spellings_.size();
  (spellings_ += folded_) += ' ';
  std::size_t count = 0;
  for (std::size_t start = first, end = first; start < spellings_.size(); start = ++end) {
    text::Key key = 1;
    for (; spellings_[end] != ' '; ++end) key = text::with_unit(key, spellings_[end]);
    if (end == start) continue;
    ++count;
    if (end - start > store::kMaxWordBytes) continue;
    sightings_.push_back({text::mix(key, 0), record, static_cast<std::uint32_t>(start), use});
  }
  return count;
}

void WordIndex::add(const FoundWords& found) {
  const std::vector<FoundWords::Sighting>& sightings = found.sightings_;
  for (std::size_t at = 0; at < sightings.size(); ++at) {
    if (at + kLookAhead < sightings.size()) numbers_.expect(sightings[at + kLookAhead].key);
    const auto [key, record, start, use] = sightings[at];
    const std::uint32_t word = numbers_.insert(key) - 1;
    if (word == spellings_.size()) {
      spellings_.emplace_back(found.spellings_, start, found.spellings_.find(' ', start) - start);
      last_.emplace_back();
    }
    const auto place = static_cast<std::uint32_t>(std::ranges::find(kUses, use) - kUses.begin());
    LastSighting& last = last_[word];
    const unsigned seen = last.record == record ? last.uses : 0;
    // A word of a name is not also one of the rest.
    if ((use == WordUse::other ? seen : seen >> place & 1U) != 0) continue;
    last = {record, static_cast<std::uint8_t>(seen | 1U << place)};
    postings_.push_back({static_cast<std::uint32_t>(word * kUses.size() + place), record});
  }
}

// A counting sort.
std::vector<store::Word> WordIndex::finish() {
  std::vector<std::uint32_t> starts(spellings_.size() * kUses.size() + 1);
  for (const Posting& posting : postings_) ++starts[posting.list];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  records_.resize(postings_.size());
  for (; !postings_.empty(); postings_.pop_back())
    records_[--starts[postings_.back().list]] = postings_.back().record;

  std::vector<store::Word> words;
  for (std::size_t list = 0; list + 1 < starts.size(); ++list) {
    if (starts[list] == starts[list + 1]) continue;
    words.push_back({spellings_[list / kUses.size()], kUses[list % kUses.size()],
                     std::span(records_).subspan(starts[list], starts[list + 1] - starts[list])});
  }
  std::ranges::stable_sort(words, {}, &store::Word::word);
  return words;
}

}  // namespace listreader::app
