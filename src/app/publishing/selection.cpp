#include "app/publishing/selection.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "app/publishing/confidence_filter.hpp"
#include "io/progress.hpp"
#include "store/pages.hpp"
#include "store/records.hpp"
#include "store/standard_values.hpp"

namespace listreader::app {
namespace {

formats::Volume load_volume(store::Transaction& transaction, const store::Book& book,
                            bool is_linked) {
  formats::Volume volume{book.name, book.metadata, store::printed_numbers(transaction, book.name)};
  if (!is_linked) return volume;
  for (store::Mention& mention : store::mentions_in_book(transaction, book.name)) {
    add_link(volume, std::move(mention));
  }
  return volume;
}

}  // namespace

std::vector<std::string> Selection::names() const {
  std::vector<std::string> all;
  all.reserve(books.size());
  for (const BookRun& each : books) all.push_back(each.book.name);
  return all;
}

std::vector<std::string> books_of_series(store::Transaction& transaction,
                                         const std::string& series) {
  std::vector<std::string> names;
  for (store::Book& book : store::list_books(transaction)) {
    if (book.series == series) names.push_back(std::move(book.name));
  }
  if (!names.empty()) return names;
  const std::optional<store::Book> book = store::find_book(transaction, series);
  if (!book) throw io::NotFound(io::Remedy::choose_book, "there is no series named '{}'", series);
  if (book->series.empty()) {
    throw io::NotFound(io::Remedy::join_series, "'{}' is a book, and is in no series", series);
  }
  throw io::NotFound("'{}' is a book; name its series, '{}'", series, book->series);
}

Selection select_books(store::Transaction& transaction, const std::vector<std::string>& names) {
  std::vector<BookRun> books;
  for (const std::string& name : names) {
    store::Book book = store::get_book(transaction, name);
    if (auto run = store::latest_run_of_text(transaction, book)) {
      books.push_back({std::move(book), *std::move(run)});
    }
  }
  return select_runs(transaction, std::move(books));
}

Selection select_runs(store::Transaction& transaction, std::vector<BookRun> books) {
  Selection selection{std::move(books)};
  std::ranges::sort(selection.books, {}, [](const BookRun& each) {
    const std::optional<int> year = each.book.metadata.year;
    return std::tuple(!year, year, std::string_view(each.book.name));
  });
  if (!selection.books.empty()) {
    selection.linking = store::find_linking(transaction, selection.books.front().book.series);
  }
  return selection;
}

form::Form common_form(const Selection& selection) {
  form::Form form = store::form_of(selection.books.front().run);
  for (const BookRun& each : selection.books) {
    for (const std::string& label : each.run.labels) form::grow(form, label);
  }
  return form;
}

formats::StandardForms load_standard_forms(store::Transaction& transaction,
                                           const std::string& series,
                                           const std::optional<std::vector<std::string>>& values) {
  store::ValuesInUse stored = store::load_values_in_use(transaction, series, values);
  std::vector<formats::StandardForm> forms;
  forms.reserve(stored.values.size());
  for (store::StandardValue& value : stored.values) {
    forms.push_back({std::move(value.kind), std::move(value.spelling), std::move(value.standard),
                     std::move(value.iri), value.confidence, value.decided});
  }
  return {store::load_standard_labels(transaction, series), std::move(forms), stored.streets};
}

formats::StandardForms load_standard_forms(store::Transaction& transaction,
                                           const Selection& selection) {
  if (!selection.linking) return {};
  const std::string& series = selection.linking->series;
  if (selection.books.size() > 1) return load_standard_forms(transaction, series);
  return load_standard_forms(
      transaction, series,
      store::values_to_standardise(transaction, series, selection.books.front().run.id));
}

formats::Contents load_contents(store::Transaction& transaction, const Selection& selection) {
  formats::Contents contents{.form = common_form(selection),
                             .is_series = selection.is_series,
                             .is_linked = selection.is_linked(),
                             .standards = load_standard_forms(transaction, selection)};
  std::set<std::string> labels;
  for (const auto& [book, run] : selection.books) {
    labels.insert(run.labels.begin(), run.labels.end());
    contents.has_printed_numbers |= !store::printed_numbers(transaction, book.name).empty();
  }
  contents.labels.assign(labels.begin(), labels.end());
  if (contents.is_linked) {
    contents.linked_objects = store::other_objects(transaction, selection.names());
  }
  return contents;
}

void add_link(formats::Volume& volume, store::Mention mention) {
  volume.links[mention.at.key].push_back(
      {std::move(mention.at.object), std::move(mention.person), mention.probability});
}

int read_admitted(store::Transaction& transaction, const store::Run& run,
                  const ExportOptions& options,
                  const std::function<void(const entries::Entry&)>& take) {
  int admitted = 0;
  ConfidenceFilter filter(options);
  io::Progress progress("Exporting " + run.book, run.records);
  store::read_entries(transaction, run.id, [&](entries::Entry& entry) {
    progress.advance();
    if (!filter.admit(entry)) return;
    take(entry);
    ++admitted;
  });
  return admitted;
}

int write_volumes(store::Transaction& transaction, const Selection& selection,
                  const formats::StandardForms& standards, const ExportOptions& options,
                  formats::VolumeWriter& writer) {
  int records = 0;
  for (const auto& [book, run] : selection.books) {
    formats::Volume volume = load_volume(transaction, book, selection.is_linked());
    volume.standards = &standards;
    writer.begin(volume);
    records += read_admitted(transaction, run, options,
                             [&](const entries::Entry& entry) { writer.write(entry); });
  }
  writer.finish();
  return records;
}

}  // namespace listreader::app
