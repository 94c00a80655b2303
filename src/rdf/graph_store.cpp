#include "rdf/graph_store.hpp"

#include <algorithm>

#include "io/environment.hpp"
#include "io/strings.hpp"
#include "rdf/store_reader.hpp"

namespace listreader::rdf {

StoreSettings StoreSettings::from_environment() {
  StoreSettings settings{.user = io::environment_variable("LISTREADER_STORE_USER"),
                         .password = io::environment_variable("LISTREADER_STORE_PASSWORD"),
                         .token = io::environment_variable("LISTREADER_STORE_TOKEN"),
                         .netrc_file = io::environment_variable("NETRC"),
                         .ca_file = io::environment_variable("LISTREADER_STORE_CA_FILE")};
  if (const std::string text = io::environment_variable("LISTREADER_STORE_TIMEOUT");
      !text.empty()) {
    const int seconds = io::to_integer<int>(text).value_or(0);
    if (seconds < 1) {
      throw io::UsageError("LISTREADER_STORE_TIMEOUT is {:?}; give a number of seconds", text);
    }
    settings.silence_timeout = std::chrono::seconds(seconds);
  }
  return settings;
}

class GraphStore::Client {
 public:
  Client(std::string_view url, StoreSettings settings) : connection_(url, std::move(settings)) {}

  const StoreAddress& address() const { return connection_.address(); }

  Holding inspect(const Iri& graph, std::span<const std::string> marks, std::size_t triples) {
    reader_.check_address();
    StoreReader::Reading seen = reader_.read(graph, marks, Extent::start);
    if (seen.is_empty()) return Holding::nothing;
    if (marks.empty()) return Holding::unknown;
    std::size_t count = seen.held.triples.size();
    if (reader_.is_virtuoso() && (count < triples || seen.held.marks.empty())) {
      count = reader_.count_in_virtuoso(graph);
      const auto found = std::find_if(marks.rbegin(), marks.rend(), [&](const std::string& mark) {
        return reader_.count_in_virtuoso(graph, fmt::format("?s ?p <{}>", Iri(mark).text())) > 0;
      });
      seen = {};
      if (found != marks.rend()) seen.held.marks.insert(*found);
    } else if (seen.is_cut && seen.held.marks.empty()) {
      seen = reader_.read(graph, marks, Extent::whole);
      count = seen.held.triples.size();
    }
    if (seen.held.marks.empty()) return Holding::unknown;
    const bool is_whole = seen.is_cut || count >= triples;
    return is_whole && seen.held.marks.contains(marks.back()) ? Holding::latest : Holding::outdated;
  }

  std::size_t replace(const Iri& graph, const std::filesystem::path& turtle,
                      std::span<const std::string> stale_marks) {
    const Fingerprint sent = fingerprint_of(turtle, turtle.string());
    if (!write("PUT", graph, turtle).is_success()) {
      throw io::Error(
          "{}: it answered 404; check the path, and that the dataset or repository exists",
          address().shown);
    }
    verify(graph, sent, stale_marks);
    return sent.triples.size();
  }

  void remove(const Iri& graph) {
    write("DELETE", graph, {});
    if (!reader_.read(graph, {}, Extent::start).is_empty()) {
      throw io::Error(
          "{}: it still holds triples of <{}> after deleting it; check that this account may write",
          address().shown, graph.text());
    }
  }

 private:
  StoreReply write(const char* method, const Iri& graph, const std::filesystem::path& upload) {
    reader_.check_address();
    return connection_.send({.method = method,
                             .url = reader_.url_of(graph),
                             .upload = upload,
                             .reply = reader_.reply_file()});
  }

  /// Some stores answer 201 and keep nothing. Others add triples that they have inferred.
  void verify(const Iri& graph, const Fingerprint& sent, std::span<const std::string> stale_marks) {
    const StoreReader::Reading seen = reader_.read(graph, stale_marks, Extent::whole);
    const Fingerprint& held = seen.held;
    if (held.includes(sent) && held.marks.empty()) return;
    const std::size_t wanted = sent.triples.size();
    std::size_t count = held.triples.size();
    if (!seen.is_empty() && count < wanted && reader_.is_virtuoso()) {
      count = reader_.count_in_virtuoso(graph);
      const auto is_held = [&](const std::string& triple) {
        return reader_.count_in_virtuoso(graph, triple) == 1;
      };
      if (count == wanted && std::ranges::all_of(sent.samples, is_held)) return;
    }
    throw io::Error(
        "{}: it accepted {} triples for <{}> but holds {}; see the store's log, and check that "
        "this is its Graph Store endpoint",
        address().shown, wanted, graph.text(),
        count < wanted ? std::to_string(count) : "different ones");
  }

  StoreConnection connection_;
  StoreReader reader_{connection_};
};

GraphStore::GraphStore(std::string_view url, StoreSettings settings)
    : client_(std::make_unique<Client>(url, std::move(settings))) {}

GraphStore::~GraphStore() = default;

const std::string& GraphStore::address() const { return client_->address().shown; }

Holding GraphStore::inspect(const Iri& graph, std::span<const std::string> marks,
                            std::size_t triples) {
  return client_->inspect(graph, marks, triples);
}

std::size_t GraphStore::replace(const Iri& graph, const std::filesystem::path& turtle,
                                std::span<const std::string> stale_marks) {
  return client_->replace(graph, turtle, stale_marks);
}

void GraphStore::remove(const Iri& graph) { client_->remove(graph); }

}  // namespace listreader::rdf
