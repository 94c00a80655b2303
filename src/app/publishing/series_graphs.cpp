#include "app/publishing/series_graphs.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "app/program.hpp"
#include "app/publishing/destinations.hpp"
#include "app/publishing/export_run.hpp"
#include "app/publishing/linked_data.hpp"
#include "app/publishing/ownership.hpp"
#include "io/digest.hpp"
#include "io/files.hpp"
#include "io/output.hpp"
#include "rdf/dataset.hpp"
#include "store/claim.hpp"
#include "store/publications.hpp"

namespace listreader::app {
namespace {

using SentPart = store::SeriesPublication;

// A graph store or a folder.
class SeriesPlace {
 public:
  virtual ~SeriesPlace() = default;

  virtual std::string address() const = 0;
  virtual bool has_book(const store::Publication& sent) const = 0;
  /// `rows` are all that were noted of the series, wherever it was sent.
  virtual rdf::Holding holding(const SentPart& part, std::span<const SentPart> rows) = 0;
  /// Where to write the part before send().
  virtual std::filesystem::path file_for(const SentPart& part) = 0;
  /// Notes in `part` what it is now known by.
  virtual void send(SentPart& part, io::Output& written, const std::string& mark) = 0;
  virtual void remove(const SentPart& part) = 0;
};

class SeriesInStore final : public SeriesPlace {
 public:
  explicit SeriesInStore(rdf::GraphStore& graph_store) : store_(graph_store) {}

  std::string address() const override { return store_.address(); }
  bool has_book(const store::Publication& sent) const override {
    return sent.destination == store_.address();
  }

  rdf::Holding holding(const SentPart& part, std::span<const SentPart> rows) override {
    std::vector<SentGraph> sent;
    for (const SentPart& row : rows) {
      if (row.graph != part.graph) continue;
      sent.push_back({row.destination, row.marks, static_cast<std::size_t>(row.triples)});
    }
    return holding_of(store_, part.graph, sent);
  }

  std::filesystem::path file_for(const SentPart& /*part*/) override {
    return scratch_.path() / "graph.ttl";
  }

  void send(SentPart& part, io::Output& written, const std::string& mark) override {
    written.commit();
    part.marks = with_mark(part.marks, mark);
    const auto stale_marks = std::span(part.marks).first(part.marks.size() - 1);
    part.triples = static_cast<std::int64_t>(
        store_.replace(rdf::Iri(part.graph), file_for(part), stale_marks));
  }

  void remove(const SentPart& part) override { store_.remove(rdf::Iri(part.graph)); }

 private:
  rdf::GraphStore& store_;
  io::TemporaryFolder scratch_;
};

class SeriesInFolder final : public SeriesPlace {
 public:
  SeriesInFolder(std::filesystem::path folder, io::Compression compression)
      : folder_(std::move(folder)), compression_(compression) {}

  std::string address() const override { return folder_; }
  bool has_book(const store::Publication& sent) const override { return is_file_in(folder_, sent); }

  rdf::Holding holding(const SentPart& part, std::span<const SentPart> /*rows*/) override {
    const bool is_intact = part.marks == std::vector{state_of_file(path_of(part))};
    return is_intact ? rdf::Holding::latest : rdf::Holding::outdated;
  }

  std::filesystem::path file_for(const SentPart& part) override {
    std::filesystem::create_directories(path_of(part).parent_path());
    return path_of(part);
  }

  void send(SentPart& part, io::Output& written, const std::string& /*mark*/) override {
    written.commit();
    remove_other_forms(part);
    part.marks = {state_of_file(path_of(part))};
  }

  void remove(const SentPart& part) override {
    std::filesystem::remove(path_of(part));
    remove_other_forms(part);
  }

 private:
  std::filesystem::path path_of(const SentPart& part,
                                std::optional<io::Compression> compression = {}) const {
    return turtle_path(folder_ / "series", part.series + '.' + part.part,
                       compression.value_or(compression_));
  }

  // What an earlier night wrote with another compression, but no copy that the user has made.
  void remove_other_forms(const SentPart& part) const {
    using enum io::Compression;
    for (const io::Compression other : {none, gzip, zstd}) {
      const auto file = path_of(part, other);
      if (other != compression_ && part.marks == std::vector{state_of_file(file)})
        std::filesystem::remove(file);
    }
  }

  std::filesystem::path folder_;
  io::Compression compression_;
};

class DigestingSink final : public io::Sink {
 public:
  explicit DigestingSink(io::Sink& sink) : sink_(sink) {}

  void write(std::string_view bytes) override {
    digest_.write(bytes);
    sink_.write(bytes);
  }
  std::string hex() const { return digest_.hex(); }

 private:
  io::Sink& sink_;
  io::Digest digest_;
};

class SeriesPublisher {
 public:
  SeriesPublisher(store::Connection& database, std::string series, SeriesPlace& place,
                  Resend resend, Overwrite overwrite)
      : database_(database),
        series_(std::move(series)),
        place_(place),
        resend_(resend),
        overwrite_(overwrite) {}

  SeriesGraphs run() {
    const store::Claim claim(database_, "graphs of " + series_ + " at " + place_.address(),
                             store::Claim::Patience::wait);
    const rdf::Names names = store::read(database_, load_names);
    settle("values", names.values_graph(series_).text());
    settle("people", names.people_graph(series_).text());
    return report_;
  }

 private:
  Selection published_books(store::Transaction& transaction) {
    std::map<std::string, store::Publication> published;
    for (const store::Publication& sent : store::load_publications(transaction, std::nullopt)) {
      if (place_.has_book(sent)) published[sent.book] = sent;
    }
    std::vector<BookRun> books;
    for (const store::Book& book : store::list_books(transaction)) {
      if (book.series != series_ || !published.contains(book.name)) continue;
      if (auto run = published_run(transaction, book, published[book.name])) {
        books.push_back({book, *std::move(run)});
      } else if (store::find_linking(transaction, series_)) {
        report_.left_out.insert(book.name);
      }
    }
    return select_runs(transaction, std::move(books));
  }

  // Of all that the part depends on; empty if there is no such part to publish.
  static std::string inputs_of(const SentPart& part, const Selection& selection) {
    if (!selection.linking || (part.part == "people" && !selection.is_linked())) return {};
    io::Digest digest;
    digest.add(version()).add(part.graph).add(std::to_string(selection.linking->revision));
    for (const auto& [book, run] : selection.books) {
      digest.add(book.name).add(run.digest).add(run.form);
    }
    return digest.hex();
  }

  void settle(const std::string& name, const std::string& graph) {
    const std::vector<SentPart> rows =
        store::read(database_, store::load_series_publications, series_);
    SentPart part{series_, name, place_.address(), graph};
    const std::string inputs = store::read(database_, [&](store::Transaction& transaction) {
      return inputs_of(part, published_books(transaction));
    });
    for (const SentPart& row : rows) {
      if (row.part != name || row.destination != part.destination) continue;
      if (row.graph == graph && !inputs.empty()) {
        part = row;
      } else {
        take_back(row, rows);
      }
    }
    if (inputs.empty()) return;
    const rdf::Holding held = place_.holding(part, rows);
    if (held == rdf::Holding::unknown && overwrite_ == Overwrite::own) {
      store::write(database_, store::delete_series_publication, part);
      return report_.foreign.push_back(graph);
    }
    const bool is_there =
        held == rdf::Holding::latest && resend_ == Resend::changed && !part.inputs.empty();
    if (!is_there || part.inputs != inputs) send(part, is_there);
    report_.graphs.push_back(graph);
  }

  void send(SentPart part, bool is_there) {
    auto output = io::Output::as_named(place_.file_for(part));
    DigestingSink written(output);
    const std::string inputs = store::read(database_, [&](store::Transaction& transaction) {
      const Selection selection = published_books(transaction);
      (part.part == "people" ? write_people_graph : write_values_graph)(transaction, selection,
                                                                        written);
      return inputs_of(part, selection);
    });
    const std::string digest = io::Digest().add(part.graph).add(written.hex()).hex();
    if (!is_there || digest != part.digest) {
      const std::string mark = rdf::write_version(output, rdf::Iri(part.graph), digest).text();
      SentPart unfinished = part;
      unfinished.inputs.clear();
      // If this fails, the store may still have a version of which no mark is known.
      const bool is_first = part.digest.empty();
      if (is_first || !part.marks.empty()) unfinished.marks = with_mark(part.marks, mark);
      store::write(database_, store::save_series_publication, unfinished);
      place_.send(part, output, mark);
      report_.sent.push_back(part.part);
    }
    part.inputs = inputs;
    part.digest = digest;
    store::write(database_, store::save_series_publication, part);
  }

  void take_back(SentPart part, std::span<const SentPart> rows) {
    const rdf::Holding held = place_.holding(part, rows);
    if (held == rdf::Holding::latest || held == rdf::Holding::outdated) {
      part.inputs.clear();
      store::write(database_, store::save_series_publication, part);
      place_.remove(part);
      report_.withdrawn.push_back(part.part);
    }
    store::write(database_, store::delete_series_publication, part);
  }

  store::Connection& database_;
  std::string series_;
  SeriesPlace& place_;
  Resend resend_;
  Overwrite overwrite_;
  SeriesGraphs report_;
};

}  // namespace

std::vector<std::string> series_with_graphs(store::Transaction& transaction) {
  std::set<std::string> names;
  for (store::Linking& linking : store::list_linkings(transaction)) {
    names.insert(std::move(linking.series));
  }
  for (SentPart& sent : store::load_series_publications(transaction, std::nullopt)) {
    names.insert(std::move(sent.series));
  }
  return {names.begin(), names.end()};
}

SeriesGraphs publish_series_graphs(store::Connection& database, const std::string& series,
                                   rdf::GraphStore& graph_store, Resend resend,
                                   Overwrite overwrite) {
  SeriesInStore place(graph_store);
  return SeriesPublisher(database, series, place, resend, overwrite).run();
}

SeriesGraphs publish_series_files(store::Connection& database, const std::string& series,
                                  const std::filesystem::path& folder, io::Compression compression,
                                  Resend resend) {
  SeriesInFolder place(folder, compression);
  return SeriesPublisher(database, series, place, resend, Overwrite::own).run();
}

}  // namespace listreader::app
