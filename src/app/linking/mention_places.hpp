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

/// The mention there or, failing that, the one of that name in the same record; null for none.
using FindMention =
    std::function<const store::Mention*(const store::MentionKey&, const std::string& name)>;

/// Those of which both ends exist, in their order. A record that has lost its key, as when a later
/// run starts it a word sooner, is found by its text.
std::vector<PlacedLink> place_links(store::Transaction& transaction,
                                    std::span<const formats::LinkDecision> decisions,
                                    const FindMention& find);

/// Looks up stored mentions, each once.
class StoredMentions {
 public:
  StoredMentions(store::Transaction& transaction, std::string series)
      : transaction_(transaction), series_(std::move(series)) {}

  /// Null if the series has none there.
  const store::Mention* find(const store::MentionKey& key, const std::string& name = {});
  std::vector<PlacedLink> place(std::span<const formats::LinkDecision> decisions);

 private:
  store::Transaction& transaction_;
  std::string series_;
  std::map<std::pair<std::string, std::string>, std::vector<store::Mention>> records_;
};

}  // namespace listreader::app
