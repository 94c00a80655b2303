#include "app/runs/record_keys.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "align/decision.hpp"
#include "app/books/taken_ranges.hpp"
#include "store/record_keys.hpp"
#include "store/runs.hpp"
#include "text/clipping.hpp"
#include "text/unicode.hpp"

namespace listreader::app {
namespace {

// Neither can be so with a third range that does not overlap the other.
bool are_mostly_the_same(text::Range one, text::Range other) {
  return one.overlaps(other) &&
         2 * text::clipped(one, other).size() > std::max(one.size(), other.size());
}

std::vector<std::optional<text::Record>> seek(std::span<const store::AbsentKey> keys,
                                              const text::Document& document) {
  if (keys.empty()) return {};
  std::vector<align::AnchoredRecord> records;
  for (const auto& [key, anchor] : keys) {
    records.push_back(
        {anchor, {{0, static_cast<text::Offset>(text::count_code_points(anchor.quote))}}});
  }
  return align::place_records(document, records);
}

}  // namespace

// Those of the latest run, and older ones where it has no record.
std::vector<store::KeyedSpan> keys_in_use(store::Transaction& transaction,
                                          const store::Book& book) {
  const std::optional<store::Run> run = store::latest_run_of_text(transaction, book);
  std::vector<store::KeyedSpan> keys;
  if (run) keys = store::keys_of_run(transaction, run->id);
  std::unordered_set<std::string> taken;
  for (const store::KeyedSpan& keyed : keys) taken.insert(keyed.key);
  const auto run_end = std::ssize(keys);
  for (store::KeyedSpan& kept : store::load_kept_keys(transaction, book.name)) {
    const auto next =
        std::partition_point(keys.begin(), keys.begin() + run_end,
                             [&](const auto& keyed) { return keyed.span.end <= kept.span.start; });
    const bool covered = next != keys.begin() + run_end && next->span.start < kept.span.end;
    if (!covered && !taken.contains(kept.key)) keys.push_back(std::move(kept));
  }
  return keys;
}

int move_keys(store::Transaction& transaction, const store::Book& old_book,
              const text::Document& before, const text::Document& after,
              const align::TextMap& map) {
  const bool any_given = old_book.edition > 1 ||
                         store::last_edition(transaction, old_book.name) > 0 ||
                         store::ever_had_records(transaction, old_book.name);
  if (!any_given) return old_book.edition;
  store::Edition old{old_book.edition, keys_in_use(transaction, old_book)};
  store::save_edition(transaction, old_book.name, old_book.text_digest, old);

  const store::Edition edition =
      store::load_edition(transaction, old_book.name, align::digest_of_text(after.pages()))
          .value_or(store::Edition{store::last_edition(transaction, old_book.name) + 1});
  std::vector<store::KeyedSpan> moved = edition.keys;
  std::unordered_set<std::string> returned;
  TakenRanges taken;
  for (const auto& [key, span] : moved) {
    returned.insert(key);
    taken.take(after.range(span));
  }
  std::vector<store::AbsentKey> absent;
  for (store::KeyedSpan& keyed : old.keys) {
    if (!before.holds(keyed.span) || returned.contains(keyed.key)) continue;
    const text::Range old_range = before.range(keyed.span);
    if (const auto range = map.map(old_range); range && (taken.take(*range) || returned.empty())) {
      moved.push_back({std::move(keyed.key), after.span(*range)});
    } else {
      absent.push_back({std::move(keyed.key), align::make_anchor(before, old_range)});
    }
  }
  std::vector<store::AbsentKey> sought = store::load_absent_keys(transaction, old_book.name);
  std::erase_if(sought, [&](const store::AbsentKey& each) { return returned.contains(each.key); });
  const auto found = seek(sought, after);
  for (std::size_t at = 0; at < sought.size(); ++at) {
    if (const auto& record = found[at]; record && taken.take(record->range)) {
      moved.push_back({std::move(sought[at].key), after.span(record->range)});
    } else {
      absent.push_back(std::move(sought[at]));
    }
  }
  store::replace_kept_keys(transaction, old_book.name, moved);
  store::replace_absent_keys(transaction, old_book.name, absent);
  return edition.number;
}

void restore_keys(store::Transaction& transaction, const store::Book& book,
                  const text::Document& document, entries::Assembler& entries) {
  if (book.edition == 1) return;
  const std::vector<store::KeyedSpan> kept = store::load_kept_keys(transaction, book.name);
  auto first = kept.begin();
  entries.set_keys([&](text::Span span) {
    // A new record's position may once have been another record's, so its key names the edition.
    std::string key = fmt::format("{}-e{}", entries::default_key(span.start), book.edition);
    while (first != kept.end() && first->span.end <= span.start) ++first;
    for (auto old = first; old != kept.end() && old->span.start < span.end; ++old) {
      if (are_mostly_the_same(document.range(old->span), document.range(span))) key = old->key;
    }
    return key;
  });
}

}  // namespace listreader::app
