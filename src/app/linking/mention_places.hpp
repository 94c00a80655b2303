// Where the mentions that the user has judged stand today.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "entries/entry.hpp"
#include "formats/series_decisions.hpp"
#include "store/mentions.hpp"

namespace listreader::app {

/// Its record in the book's latest run, if that still has it.
std::optional<entries::Entry> load_entry(store::Transaction& transaction,
                                         const store::Mention& mention);

/// For a decision on it.
formats::MentionPlace place_of(store::Transaction& transaction, const store::Mention& mention);

struct PlacedLink {
  store::MentionKey one;
  store::MentionKey other;
  bool are_same = false;
};

/// Those of which both ends exist, in their order. A record that has lost its key, as when a later
/// run starts it a word sooner, is found by its text.
std::vector<PlacedLink> place_links(store::Transaction& transaction,
                                    std::span<const formats::LinkDecision> decisions,
                                    const std::function<bool(const store::MentionKey&)>& exists);

/// Looks up stored mentions, each once.
class StoredMentions {
 public:
  StoredMentions(store::Transaction& transaction, std::string series)
      : transaction_(transaction), series_(std::move(series)) {}

  /// Null if the series has none there.
  const store::Mention* find(const store::MentionKey& key);
  std::vector<PlacedLink> place(std::span<const formats::LinkDecision> decisions);

 private:
  store::Transaction& transaction_;
  std::string series_;
  std::map<store::MentionKey, std::optional<store::Mention>> found_;
};

}  // namespace listreader::app
