#include "app/publishing/linked_data.hpp"

#include <map>

#include "app/publishing/export_run.hpp"
#include "form/label.hpp"
#include "io/progress.hpp"
#include "rdf/series_writers.hpp"
#include "store/pages.hpp"
#include "store/records.hpp"

namespace listreader::app {
namespace {

// The objects of a book's mentions that have not been met yet, by their records' keys. The links
// may be of another run than the one that is written.
class Unmet {
 public:
  explicit Unmet(std::vector<store::Mention> mentions) {
    for (store::Mention& mention : mentions) {
      objects_[std::move(mention.at.key)].push_back(std::move(mention.at.object));
    }
  }

  void meet(const entries::Entry& entry) {
    const auto record = objects_.find(entry.key);
    if (record == objects_.end()) return;
    std::erase_if(record->second, [&](const std::string& object) {
      const auto is_of_it = [&](const auto& field) { return form::is_within(field.label, object); };
      return std::ranges::any_of(entry.fields, is_of_it) ||
             std::ranges::any_of(entry.inherited, is_of_it);
    });
    if (record->second.empty()) objects_.erase(record);
  }

  bool has(const store::MentionKey& mention) const {
    const auto record = objects_.find(mention.key);
    return record != objects_.end() && std::ranges::count(record->second, mention.object) > 0;
  }

 private:
  std::map<std::string, std::vector<std::string>> objects_;
};

class GraphWriter {
 public:
  GraphWriter(store::Transaction& transaction, ExportOptions options, io::Sink& sink)
      : transaction_(transaction),
        options_(std::move(options)),
        sink_(sink),
        rdf_{rdf::syntax_named(options_.format).value_or(rdf::Syntax::turtle),
             load_names(transaction), options_.all_fields} {}

  int write_book(const BookRun& book, bool is_linked) {
    Unmet* unmet = is_linked ? &await_mentions(book) : nullptr;
    const form::Form form = store::form_of(book.run);
    rdf::BookWriter writer(sink_, describe_for_rdf(transaction_, book.book, book.run), form, rdf_);
    const int records = read_admitted(transaction_, book.run, options_, [&](const auto& entry) {
      writer.write(entry);
      if (unmet != nullptr) unmet->meet(entry);
    });
    writer.finish();
    rdf_.follows_book = true;
    return records;
  }

  void write_values(Selection selection, const store::Linking& linking) {
    const form::Form form = common_form(selection);
    const formats::StandardForms standards = load_standard_forms(transaction_, selection);
    selection.linking.reset();  // so that its links are not loaded
    write_volumes(transaction_, selection, standards, options_,
                  *rdf::values_writer(sink_, linking.series, form, rdf_));
  }

  void write_people(const Selection& selection, const store::Linking& linking) {
    const std::vector<std::string> books = selection.names();
    for (const BookRun& book : selection.books) {
      if (!unmet_.contains(book.book.name)) {  // its records are in a graph of their own
        Unmet& unmet = await_mentions(book);
        store::read_entries(transaction_, book.run.id,
                            [&](const auto& entry) { unmet.meet(entry); });
      }
      note_first_topics(book);
    }
    std::multimap<std::string, std::string> former_people;  // by what they became
    for (auto& former : store::load_former_people(transaction_, linking.series)) {
      former_people.emplace(std::move(former.became), std::move(former.person));
    }
    rdf::PeopleWriter writer(sink_, linking.series, books, rdf_);
    io::Progress progress("Exporting people", 0);
    const auto write_person = [&](std::span<const store::Mention> mentions) {
      progress.advance();
      const std::string& person = mentions.front().person;
      if (!writer.write(person, observations_of(mentions))) return;
      for (auto [former, end] = former_people.equal_range(person); former != end; ++former) {
        writer.write_replaced(former->second, person);
      }
    };
    store::read_people(transaction_, linking.series, write_person,
                       books.size() == 1 ? std::optional(books.front()) : std::nullopt);
    writer.finish();
  }

 private:
  Unmet& await_mentions(const BookRun& book) {
    const std::string& name = book.book.name;
    return unmet_.try_emplace(name, store::mentions_in_book(transaction_, name)).first->second;
  }

  void note_first_topics(const BookRun& book) {
    const form::Form form = store::form_of(book.run);
    entries::ObjectTree tree(form);
    const auto note = [&](const entries::Entry& entry) {
      first_topics_[{book.book.name, entry.key}] = entries::label_of(tree.build(entry).front());
    };
    store::read_entries(transaction_, book.run.id, note,
                        store::mixed_records(transaction_, book.run.id));
  }

  std::vector<rdf::Observation> observations_of(std::span<const store::Mention> mentions) const {
    std::vector<rdf::Observation> observations;
    observations.reserve(mentions.size());
    for (const store::Mention& mention : mentions) {
      const auto& [book, key, object] = mention.at;
      const auto unmet = unmet_.find(book);
      const auto first = first_topics_.find({book, key});
      const bool is_first =
          first == first_topics_.end() || first->second == object.substr(0, object.find('.'));
      observations.push_back({book, key, object, mention.name, mention.probability,
                              unmet == unmet_.end() || unmet->second.has(mention.at), is_first});
    }
    return observations;
  }

  store::Transaction& transaction_;
  ExportOptions options_;
  io::Sink& sink_;
  rdf::ExportOptions rdf_;
  std::map<std::string, Unmet> unmet_;  // by book
  // The first step of the labels of that topic, by the book and key of each record that has
  // several.
  std::map<std::pair<std::string, std::string>, std::string> first_topics_;
};

}  // namespace

rdf::Book describe_for_rdf(store::Transaction& transaction, const store::Book& book,
                           const store::Run& run) {
  rdf::Book described{book.name, book.series, book.metadata, {}, run.digest, run.method};
  for (text::Page& page : store::load_pages(transaction, book.name, store::PageDetail::outline)) {
    described.pages.push_back(
        {page.width, page.height, std::move(page.unit), std::move(page.scan)});
  }
  described.audit = citable_audit(transaction, book, run);
  return described;
}

int write_linked_data(store::Transaction& transaction, const Selection& selection,
                      const ExportOptions& options, io::Sink& sink) {
  GraphWriter writer(transaction, options, sink);
  int records = 0;
  for (const BookRun& book : selection.books) {
    records += writer.write_book(book, selection.is_linked());
  }
  if (!selection.linking) return records;
  writer.write_values(selection, *selection.linking);
  if (selection.is_linked()) writer.write_people(selection, *selection.linking);
  return records;
}

int write_book_graph(store::Transaction& transaction, const BookRun& book, io::Sink& sink) {
  return GraphWriter(transaction, {}, sink).write_book(book, false);
}

void write_values_graph(store::Transaction& transaction, const Selection& selection,
                        io::Sink& sink) {
  if (selection.linking)
    GraphWriter(transaction, {}, sink).write_values(selection, *selection.linking);
}

void write_people_graph(store::Transaction& transaction, const Selection& selection,
                        io::Sink& sink) {
  if (selection.linking)
    GraphWriter(transaction, {}, sink).write_people(selection, *selection.linking);
}

}  // namespace listreader::app
