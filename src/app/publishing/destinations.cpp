#include <algorithm>

#include "app/program.hpp"
#include "app/publishing/destinations.hpp"
#include "app/publishing/export_run.hpp"
#include "app/publishing/linked_data.hpp"
#include "app/publishing/ownership.hpp"
#include "io/digest.hpp"
#include "io/file_state.hpp"
#include "io/files.hpp"
#include "io/output.hpp"
#include "rdf/sources.hpp"

namespace listreader::app {
namespace {

// Of everything that a book's RDF depends on.
std::string publication_digest(const store::Book& book, const store::Run& run,
                               const std::optional<rdf::Audit>& audit, const rdf::Names& names) {
  const text::Metadata& about = book.metadata;
  io::Digest digest;
  digest.add(version()).add(names.base().text()).add(run.digest).add(run.form).add(run.method);
  digest.add(book.content_digest).add(book.series).add(about.title).add(about.place);
  digest.add(about.language).add(about.source).add(about.licence);
  if (audit) digest.add(fmt::format("{} of {}", audit->right, audit->judged));
  return digest.add(about.year ? std::to_string(*about.year) : "").hex();
}

std::string mark_of(const rdf::Names& names, const std::string& book,
                    const std::string& run_digest) {
  return rdf::BookNames(names, {.name = book, .run = run_digest}).run.text();
}

// Where the marks of what went to another address are not known, the stored runs stand in.
std::vector<store::Publication> load_with_marks(store::Transaction& transaction,
                                                const std::string& name,
                                                const std::string& destination) {
  std::vector<store::Publication> publications = store::load_publications(transaction, name);
  const rdf::Names names = load_names(transaction);
  for (store::Publication& sent : publications) {
    if (sent.graph.empty() || sent.destination == destination || !sent.marks.empty()) continue;
    for (const std::string& digest : store::run_digests(transaction, name, kKeptMarks)) {
      sent.marks.push_back(mark_of(names, name, digest));
    }
  }
  return publications;
}

// Writes the latest run as Turtle, and says what publishing it will have sent.
store::Publication write_latest_run(store::Transaction& transaction, const std::string& name,
                                    io::Sink& sink) {
  const store::Book book = store::get_book(transaction, name);
  const std::optional<store::Run> run = store::latest_run_of_text(transaction, book);
  if (!run) throw io::Conflict("the text of '{}' has just been replaced; try again", name);
  const rdf::Names names = load_names(transaction);
  return {.book = name,
          .graph = names.graph(name).text(),
          .digest = publication_digest(book, *run, citable_audit(transaction, book, *run), names),
          .records = write_book_graph(transaction, {book, *run}, sink),
          .form = run->form,
          .marks = {mark_of(names, name, run->digest)}};
}

void mark_unfinished(store::Connection& database, store::Publication publication) {
  publication.digest.clear();
  store::write(database, store::save_publication, publication);
}

const store::Publication* publication_at(std::span<const store::Publication> publications,
                                         const std::string& destination) {
  const auto sent = std::ranges::find(publications, destination, &store::Publication::destination);
  return sent == publications.end() ? nullptr : &*sent;
}

rdf::Holding holding_of_book(rdf::GraphStore& graph_store, const std::string& graph,
                             std::span<const store::Publication> publications) {
  std::vector<SentGraph> sent;
  for (const store::Publication& one : publications) {
    if (one.graph != graph) continue;
    sent.push_back({one.destination, one.marks, static_cast<std::size_t>(one.triples)});
  }
  return holding_of(graph_store, graph, sent);
}

// Returns false, and leaves the store alone, if the graph there is someone else's by now.
bool take_back(store::Connection& database, const store::Publication& publication,
               rdf::GraphStore& graph_store, rdf::Holding held) {
  const bool is_ours = held != rdf::Holding::unknown;
  if (is_ours && held != rdf::Holding::nothing) {
    mark_unfinished(database, publication);
    graph_store.remove(rdf::Iri(publication.graph));
  }
  store::write(database, store::delete_publication, publication);
  return is_ours;
}

}  // namespace

std::string state_of_file(const std::filesystem::path& file) {
  return io::state_of(std::span(&file, 1)).fingerprint;
}

bool is_published(std::span<const store::Publication> publications, const std::string& destination,
                  const store::Book& book, const store::Run& run,
                  const std::optional<rdf::Audit>& audit, const rdf::Names& names) {
  const store::Publication* sent = publication_at(publications, destination);
  return sent != nullptr && sent->digest == publication_digest(book, run, audit, names);
}

bool is_intact(std::span<const store::Publication> publications,
               const std::filesystem::path& file) {
  const store::Publication* sent = publication_at(publications, file);
  return sent != nullptr && sent->marks == std::vector{state_of_file(file)};
}

bool is_intact(std::span<const store::Publication> publications, rdf::GraphStore& graph_store) {
  const store::Publication* sent = publication_at(publications, graph_store.address());
  return sent != nullptr &&
         holding_of_book(graph_store, sent->graph, publications) == rdf::Holding::latest;
}

std::filesystem::path turtle_path(const std::filesystem::path& folder, const std::string& book,
                                  io::Compression compression) {
  std::string name;
  for (std::string_view rest = book; !rest.empty(); rest.remove_prefix(1)) {
    const bool looks_encoded = rest.starts_with("%2F") || rest.starts_with("%25");
    name += rest[0] == '/' ? "%2F" : looks_encoded ? "%25" : rest.substr(0, 1);
  }
  return folder / name.append(".ttl").append(io::extension_of(compression));
}

bool is_file_in(const std::filesystem::path& folder, const store::Publication& sent) {
  return sent.destination == turtle_path(folder, sent.book, io::compression_of(sent.destination));
}

void publish_file(store::Connection& database, const std::string& name,
                  const std::filesystem::path& file) {
  auto output = io::Output::as_named(file);
  const store::Publication written = store::read(database, write_latest_run, name, output);
  store::Publication publication{
      .book = name, .destination = file, .digest = written.digest, .records = written.records};
  mark_unfinished(database, publication);
  output.commit();
  publication.marks = {state_of_file(file)};
  store::write(database, store::save_publication, publication);
}

void withdraw_file(store::Connection& database, const store::Publication& publication) {
  std::error_code error;
  std::filesystem::remove(publication.destination, error);
  if (error) throw io::Error("{}: {}", publication.destination, io::explain_errno(error.value()));
  store::write(database, store::delete_publication, publication);
}

store::Publication publish_graph(store::Connection& database, const std::string& name,
                                 rdf::GraphStore& graph_store, Overwrite overwrite) {
  const io::TemporaryFolder scratch;
  const auto file = scratch.path() / "book.ttl";
  io::Output output(file);
  store::Publication publication = store::read(database, write_latest_run, name, output);
  output.commit();
  publication.destination = graph_store.address();

  const auto publications = store::read(database, load_with_marks, name, graph_store.address());
  const store::Publication* earlier = publication_at(publications, publication.destination);
  const rdf::Holding held = holding_of_book(graph_store, publication.graph, publications);
  if (overwrite == Overwrite::own && held == rdf::Holding::unknown) {
    if (earlier != nullptr && earlier->graph == publication.graph) {
      store::write(database, store::delete_publication, *earlier);
    }
    throw io::Error(io::Remedy::take_over_graph,
                    "{}: it already has a graph <{}> that this library did not publish",
                    publication.destination, publication.graph);
  }
  if (overwrite == Overwrite::own && publication.records == 0 &&
      (earlier != nullptr ? earlier->records > 0 : held != rdf::Holding::nothing)) {
    throw io::Error(io::Remedy::empty_graph, "'{}' has no records now, so its graph stays as it is",
                    name);
  }
  const std::string mark = publication.marks.back();
  store::Publication unfinished = publication;
  if (earlier != nullptr && earlier->graph != publication.graph) {
    take_back(database, *earlier, graph_store,
              holding_of_book(graph_store, earlier->graph, publications));
  } else if (earlier != nullptr) {
    publication.marks = with_mark(earlier->marks, mark);
    // If this fails, the store still has the version of which no mark is known.
    unfinished.marks = earlier->marks.empty() ? earlier->marks : publication.marks;
  }
  mark_unfinished(database, unfinished);
  const auto stale_marks = std::span(publication.marks).first(publication.marks.size() - 1);
  publication.triples = static_cast<std::int64_t>(
      graph_store.replace(rdf::Iri(publication.graph), file, stale_marks));
  store::write(database, store::save_publication, publication);
  return publication;
}

bool withdraw_if_ours(store::Connection& database, const std::string& name,
                      rdf::GraphStore& graph_store) {
  const auto publications = store::read(database, load_with_marks, name, graph_store.address());
  const store::Publication* here = publication_at(publications, graph_store.address());
  // Without a row, the store may still hold the graph under another of its addresses.
  const auto elsewhere = std::ranges::find_if(
      publications, [](const store::Publication& sent) { return !sent.graph.empty(); });
  store::Publication publication{name, graph_store.address(),
                                 store::read(database, load_names).graph(name).text()};
  if (elsewhere != publications.end()) publication = here != nullptr ? *here : *elsewhere;
  publication.destination = graph_store.address();

  const rdf::Holding held = holding_of_book(graph_store, publication.graph, publications);
  if (here == nullptr && elsewhere != publications.end() &&
      (held == rdf::Holding::nothing || held == rdf::Holding::unknown)) {
    throw io::Error("'{}' was not published at {}; give the address {}", name,
                    graph_store.address(), elsewhere->destination);
  }
  return take_back(database, publication, graph_store, held);
}

void withdraw_graph(store::Connection& database, const std::string& name,
                    rdf::GraphStore& graph_store) {
  if (withdraw_if_ours(database, name, graph_store)) return;
  throw io::Error(io::Remedy::leave_graph,
                  "{}: this library did not publish the graph of '{}' that is there, so it stays",
                  graph_store.address(), name);
}

std::optional<store::Run> published_run(store::Transaction& transaction, const store::Book& book,
                                        const store::Publication& sent) {
  if (sent.graph.empty() || sent.marks.empty()) return store::latest_run_of_text(transaction, book);
  const rdf::Names names = load_names(transaction);
  for (store::Run& run : store::runs_of(transaction, book.name)) {
    if (mark_of(names, book.name, run.digest) == sent.marks.back()) return std::move(run);
  }
  return std::nullopt;
}

std::optional<store::Publication> find_publication(store::Connection& database,
                                                   const std::string& name,
                                                   const std::string& destination) {
  for (store::Publication& sent : store::read(database, store::load_publications, name)) {
    if (sent.destination == destination) return std::move(sent);
  }
  return std::nullopt;
}

}  // namespace listreader::app
