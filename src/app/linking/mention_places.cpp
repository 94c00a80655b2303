#include "app/linking/mention_places.hpp"

#include <algorithm>
#include <numeric>

#include "store/pages.hpp"
#include "store/record_keys.hpp"
#include "store/records.hpp"
#include "store/runs.hpp"
#include "text/clipping.hpp"
#include "text/unicode.hpp"

namespace listreader::app {
namespace {

std::optional<store::Run> run_of_present_text(store::Transaction& transaction,
                                              const std::string& name) {
  const std::optional<store::Book> book = store::find_book(transaction, name);
  return book ? store::latest_run_of_text(transaction, *book) : std::nullopt;
}

// Gives each the key of the record that has most of its text.
void find_by_text(store::Transaction& transaction, const std::string& book,
                  std::span<formats::MentionPlace* const> places) {
  const std::optional<store::Run> run = run_of_present_text(transaction, book);
  if (!run) return;
  const text::Document document(store::load_pages(transaction, book, store::PageDetail::text));
  std::vector<align::AnchoredRecord> quotes;
  for (const formats::MentionPlace* place : places) {
    const auto size = static_cast<text::Offset>(text::count_code_points(place->anchor.quote));
    quotes.push_back({place->anchor, {{0, size}}});
  }
  const auto found = align::place_records(document, quotes);
  for (const auto& [key, span] : store::keys_of_run(transaction, run->id)) {
    const text::Range range = document.range(span);
    for (std::size_t at = 0; at < places.size(); ++at) {
      const std::optional<text::Record>& record = found[at];
      if (!record || !record->range.overlaps(range)) continue;
      if (2 * text::clipped(range, record->range).size() > record->range.size())
        places[at]->key = key;
    }
  }
}

store::MentionKey key_of(const formats::MentionPlace& place) {
  return {place.book, place.key, place.object};
}

}  // namespace

std::optional<entries::Entry> load_entry(store::Transaction& transaction,
                                         const store::Mention& mention) {
  const std::optional<store::Run> run = run_of_present_text(transaction, mention.at.book);
  if (!run) return std::nullopt;
  const auto number = store::find_record(transaction, run->id, mention.at.key, mention.record);
  if (!number) return std::nullopt;
  std::optional<entries::Entry> found;
  store::read_entries(transaction, run->id,
                      [&](entries::Entry& entry) { found = std::move(entry); }, {{*number}});
  return found;
}

formats::MentionPlace place_of(store::Transaction& transaction, const store::Mention& mention) {
  const auto& [book, key, object] = mention.at;
  const std::optional<entries::Entry> entry = load_entry(transaction, mention);
  if (!entry) {
    throw io::Conflict(io::Remedy::link_series, "'{}' has changed since its series was linked",
                       book);
  }
  auto [start, end] = entry->span;
  std::vector<int> numbers(end.page - start.page + 1);
  std::iota(numbers.begin(), numbers.end(), start.page);
  const text::Document pages(
      store::load_pages(transaction, book, store::PageDetail::text, numbers));
  const text::Span span{{1, start.offset}, {pages.page_count(), end.offset}};
  return {book, key, object, mention.name, align::make_anchor(pages, pages.range(span))};
}

std::vector<PlacedLink> place_links(store::Transaction& transaction,
                                    std::span<const formats::LinkDecision> decisions,
                                    const FindMention& find) {
  std::vector<formats::LinkDecision> moved(decisions.begin(), decisions.end());
  std::map<std::string, std::vector<formats::MentionPlace*>> lost;  // by book
  for (formats::LinkDecision& decision : moved) {
    for (formats::MentionPlace* place : {&decision.one, &decision.other}) {
      if (find(key_of(*place), place->name) == nullptr) lost[place->book].push_back(place);
    }
  }
  for (const auto& [book, places] : lost) find_by_text(transaction, book, places);
  std::vector<PlacedLink> placed;
  for (const auto& [one, other, are_same] : moved) {
    const store::Mention* first = find(key_of(one), one.name);
    const store::Mention* second = find(key_of(other), other.name);
    if (first != nullptr && second != nullptr) placed.push_back({first->at, second->at, are_same});
  }
  return placed;
}

const store::Mention* StoredMentions::find(const store::MentionKey& key, const std::string& name) {
  const auto [known, is_new] = records_.try_emplace({key.book, key.key});
  std::vector<store::Mention>& mentions = known->second;
  if (is_new) mentions = store::mentions_of_record(transaction_, series_, key.book, key.key);
  auto found = std::ranges::find(mentions, key, &store::Mention::at);
  if (found == mentions.end() && !name.empty())
    found = std::ranges::find(mentions, name, &store::Mention::name);
  return found == mentions.end() ? nullptr : &*found;
}

std::vector<PlacedLink> StoredMentions::place(std::span<const formats::LinkDecision> decisions) {
  return place_links(transaction_, decisions,
                     [&](const auto& key, const auto& name) { return find(key, name); });
}

}  // namespace listreader::app
