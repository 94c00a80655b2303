#include "app/search/word_index.hpp"

#include <algorithm>
#include <unordered_map>

#include "text/folding.hpp"

namespace listreader::app {
namespace {

using store::WordUse;

WordUse use_of_role(form::Role role) {
  using enum form::Role;
  if (role == given_name) return WordUse::given_name;
  const bool is_name = role == surname || role == maiden_name || role == name || role == firm;
  return is_name ? WordUse::surname : WordUse::other;
}

class WordIndex {
 public:
  explicit WordIndex(const form::Form& form) : form_(form) {}

  void add(const entries::Entry& entry, int record) {
    for (const auto* fields : {&entry.fields, &entry.inherited}) {
      for (const entries::EntryField& field : *fields) {
        add_field(field, fields == &entry.fields && field.value == field.text, record);
      }
    }
    add_words(entry.text, WordUse::other, record);
  }

  std::vector<store::Word> take_words() {
    std::vector<std::pair<const std::string, Uses>*> sorted;
    sorted.reserve(uses_.size());
    for (auto& word : uses_) sorted.push_back(&word);
    std::ranges::sort(sorted, {}, [](const auto* word) { return std::string_view(word->first); });
    std::vector<store::Word> words;
    for (auto* word : sorted) {
      for (const WordUse use : {WordUse::surname, WordUse::given_name, WordUse::other}) {
        std::vector<int>& records = word->second.of(use);
        if (!records.empty()) words.push_back({word->first, use, std::move(records)});
      }
    }
    return words;
  }

 private:
  struct Uses {
    std::vector<int> surname, given_name, other;

    std::vector<int>& of(WordUse use) {
      if (use == WordUse::other) return other;
      return use == WordUse::surname ? surname : given_name;
    }
  };

  void add_field(const entries::EntryField& field, bool is_in_text, int record) {
    const auto [known, is_new] = use_by_label_.try_emplace(field.label, WordUse::other);
    const form::Node* node = is_new ? form_.find(field.label) : nullptr;
    if (node != nullptr) known->second = use_of_role(node->role);
    const WordUse use = known->second;
    if (use == WordUse::other && is_in_text) return;
    if (add_words(field.value, use, record) > 1 && use == WordUse::surname) {
      add_word(text::fold_name(field.value), use, record);
    }
  }

  std::size_t add_words(std::string_view printed, WordUse use, int record) {
    std::vector<std::string> words = text::folded_words(printed);
    for (std::string& word : words) add_word(std::move(word), use, record);
    return words.size();
  }

  void add_word(std::string word, WordUse use, int record) {
    if (word.size() > store::kMaxWordBytes) return;
    Uses& uses = uses_[std::move(word)];
    const auto has_record = [&](const std::vector<int>& records) {
      return !records.empty() && records.back() == record;
    };
    const bool is_in_name = has_record(uses.surname) || has_record(uses.given_name);
    if (has_record(uses.of(use)) || (use == WordUse::other && is_in_name)) return;
    uses.of(use).push_back(record);
  }

  const form::Form& form_;
  std::unordered_map<std::string, WordUse> use_by_label_;
  std::unordered_map<std::string, Uses> uses_;
};

}  // namespace

std::vector<store::Word> index_words(std::span<const entries::Entry> entries,
                                     const form::Form& form) {
  WordIndex index(form);
  int record = 0;
  for (const entries::Entry& entry : entries) {
    ++record;
    if (!entry.heading) index.add(entry, record);
  }
  return index.take_words();
}

}  // namespace listreader::app
