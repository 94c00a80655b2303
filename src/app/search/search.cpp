#include "app/search.hpp"

#include <fmt/format.h>

#include <map>

#include "app/library/session.hpp"
#include "app/publishing/selection.hpp"
#include "formats/writers.hpp"
#include "store/words.hpp"
#include "text/folding.hpp"

namespace listreader::app {
namespace {

constexpr std::size_t kMaxSearchWords = 12;
constexpr int kVariantDistance = 2;

// The database may know the upper case of fewer scripts.
std::string folded_query(const std::string& typed) {
  const std::vector<std::string> words = text::folded_words(typed);
  if (words.empty()) throw io::UsageError("give a word with a letter or a digit to search for");
  if (words.size() > kMaxSearchWords) {
    throw io::UsageError("search for at most {} words, not {}", kMaxSearchWords, words.size());
  }
  return fmt::format("{}", fmt::join(words, " "));
}

// As much of the hits' books and series as an export of those records needs.
class HitVolumes {
 public:
  HitVolumes(store::Transaction& transaction, std::span<const store::WordHit> found,
             std::span<const Hit> hits) {
    std::map<std::string, std::vector<std::string>> values_by_series;
    std::vector<std::string> books;
    std::vector<std::string> keys;
    for (std::size_t at = 0; at < hits.size(); ++at) {
      const entries::Entry& entry = hits[at].entry;
      add_page(found[at], entry.span.start.page);
      books.push_back(hits[at].book);
      keys.push_back(entry.key);
      std::vector<std::string>& values = values_by_series[found[at].series];
      for (const auto* fields : {&entry.fields, &entry.inherited}) {
        for (const entries::EntryField& field : *fields) values.push_back(field.value);
      }
    }
    const std::vector<store::Linking> linkings = store::list_linkings(transaction);
    for (const store::Linking& linking : linkings) {
      const auto values = values_by_series.find(linking.series);
      if (values == values_by_series.end()) continue;
      standards_[linking.series] = load_standard_forms(transaction, linking.series, values->second);
    }
    if (linkings.empty()) return;
    for (store::Mention& mention : store::mentions_at(transaction, books, keys)) {
      formats::Volume& volume = volumes_.at(mention.at.book);
      add_link(volume, std::move(mention));
    }
  }

  const formats::Volume& of(const Hit& hit) const { return volumes_.at(hit.book); }

 private:
  void add_page(const store::WordHit& hit, std::size_t page) {
    formats::Volume& volume = volumes_[hit.book];
    volume.name = hit.book;
    volume.metadata.year = hit.year;
    volume.standards = &standards_[hit.series];
    if (hit.printed_page.empty()) return;
    if (volume.printed_numbers.size() < page) volume.printed_numbers.resize(page);
    volume.printed_numbers[page - 1] = hit.printed_page;
  }

  std::map<std::string, formats::StandardForms> standards_;  // by series
  std::map<std::string, formats::Volume> volumes_;           // by name
};

void describe_hit(Hit& hit, const formats::Volume& volume) {
  for (const formats::Link& link : volume.links_of(hit.entry)) {
    if (link.is_own() && hit.person.empty()) hit.person = link.person;
  }
  io::StringSink line;
  const auto writer = formats::jsonl_writer(line, formats::Books::several);
  writer->begin(volume);
  writer->write(hit.entry);
  writer->finish();
  hit.json = line.content();
}

}  // namespace

Hits search_library(Library& library, const NameSearch& search) {
  const std::string query = folded_query(search.words);
  store::Transaction transaction(database_of(library), store::Access::read);
  if (search.series) books_of_series(transaction, *search.series);  // a mistyped one is no "none"
  std::vector<store::WordHit> found =
      store::search_words(transaction, query, search.series, search.limit + 1);
  Hits result{
      .has_more = std::ssize(found) > search.limit,
      .books_without_records = store::count_books_without_records(transaction, search.series)};
  if (result.has_more) found.pop_back();

  std::vector<store::RecordId> ids;
  ids.reserve(found.size());
  for (const store::WordHit& hit : found) ids.push_back(hit.id);
  store::read_chosen_entries(transaction, ids, [&](entries::Entry& entry) {
    const store::WordHit& hit = found[result.hits.size()];
    result.hits.push_back({hit.book, hit.year, entry, {}, hit.distance >= kVariantDistance});
  });
  const HitVolumes volumes(transaction, found, result.hits);
  for (Hit& hit : result.hits) describe_hit(hit, volumes.of(hit));
  return result;
}

}  // namespace listreader::app
