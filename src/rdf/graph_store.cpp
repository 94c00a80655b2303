#include "rdf/graph_store.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "io/files.hpp"
#include "io/strings.hpp"
#include "rdf/fingerprint.hpp"
#include "rdf/store_connection.hpp"

namespace listreader::rdf {
namespace {

constexpr std::string_view kVirtuosoPath = "/sparql-graph-crud";

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

StoreSettings StoreSettings::from_environment() {
  StoreSettings settings{.user = variable("LISTREADER_STORE_USER"),
                         .password = variable("LISTREADER_STORE_PASSWORD"),
                         .token = variable("LISTREADER_STORE_TOKEN"),
                         .netrc_file = variable("NETRC"),
                         .ca_file = variable("LISTREADER_STORE_CA_FILE")};
  if (const std::string text = variable("LISTREADER_STORE_TIMEOUT"); !text.empty()) {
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

  std::size_t replace(const Iri& graph, const std::filesystem::path& turtle) {
    const Fingerprint sent = fingerprint_of(turtle, turtle.string());
    refuse_query_endpoint(graph);
    if (!connection_.send(
            {.method = "PUT", .url = url_of(graph), .upload = turtle, .reply = reply()})) {
      throw io::Error(
          "{}: it answered 404; check the path, and that the dataset or repository exists",
          address().shown);
    }
    verify(graph, sent);
    return sent.triples;
  }

  void remove(const Iri& graph) {
    refuse_query_endpoint(graph);
    connection_.send({.method = "DELETE", .url = url_of(graph), .reply = reply()});
    if (const std::size_t left = read_back(graph).triples; left > 0) {
      throw io::Error(
          "{}: it still holds triples of <{}> after deleting it; check that this account may write",
          address().shown, graph.text());
    }
  }

 private:
  std::string url_of(const Iri& graph) const {
    return address().with(address().endpoint, "graph", graph.text());
  }

  std::filesystem::path reply() {
    if (!scratch_) scratch_.emplace();
    return scratch_->path() / "reply";
  }

  Fingerprint read_back(const Iri& graph) {
    if (!connection_.send({.url = url_of(graph),
                           .accept = "application/n-triples, text/turtle;q=0.9",
                           .reply = reply()})) {
      return {};
    }
    try {
      return fingerprint_of(reply(), "reply");
    } catch (const io::Error&) {
      throw io::Error(
          "{}: asked for <{}>, it answered with something other than Turtle; give the address of "
          "its Graph Store endpoint",
          address().shown, graph.text());
    }
  }

  /// Virtuoso's query endpoint never answers a PUT, so an address like it is tried with a GET.
  void refuse_query_endpoint(const Iri& graph) {
    const std::string& endpoint = address().endpoint;
    if (endpoint.find("/sparql", endpoint.rfind('/', endpoint.size() - 2)) == std::string::npos ||
        endpoint.find(kVirtuosoPath) != std::string::npos) {
      return;
    }
    try {
      read_back(graph / "absent");
    } catch (const StoreUnavailable&) {
      throw;
    } catch (const io::Error& error) {
      throw io::Error(
          "{}; if this address is for queries, give the Graph Store's, which in Virtuoso ends in "
          "{}-auth",
          error.what(), kVirtuosoPath);
    }
  }

  /// Some stores answer 201 and keep nothing.
  void verify(const Iri& graph, const Fingerprint& sent) {
    const Fingerprint held = read_back(graph);
    if (held.matches(sent)) return;
    std::size_t count = held.triples;
    if (count > 0 && count < sent.triples &&
        address().endpoint.find(kVirtuosoPath) != std::string::npos) {
      // Virtuoso silently cuts a graph off at its ResultSetMaxRows, so it is asked instead.
      count = count_in_virtuoso(fmt::format("GRAPH <{}> {{?s ?p ?o}}", graph.text()));
      if (count == sent.triples && holds_samples(graph, sent.samples)) return;
    }
    throw io::Error(
        "{}: it accepted {} triples for <{}> but holds {}; see the store's log, and check that "
        "this is its Graph Store endpoint",
        address().shown, sent.triples, graph.text(),
        count == sent.triples ? "different ones" : std::to_string(count));
  }

  bool holds_samples(const Iri& graph, const std::vector<std::string>& samples) {
    return std::ranges::all_of(samples, [&](const std::string& triple) {
      return count_in_virtuoso(fmt::format("GRAPH <{}> {{{}}}", graph.text(), triple)) == 1;
    });
  }

  std::size_t count_in_virtuoso(const std::string& pattern) {
    std::string endpoint = address().endpoint;
    endpoint.replace(endpoint.rfind(kVirtuosoPath), kVirtuosoPath.size(), "/sparql");
    connection_.send({.url = address().with(endpoint, "query",
                                            fmt::format("SELECT (COUNT(*) AS ?n) {{{}}}", pattern)),
                      .accept = "text/csv",
                      .reply = reply()});
    const std::string table = io::read_file(reply());
    return std::strtoull(table.c_str() + (table.find('\n') + 1), nullptr, 10);
  }

  StoreConnection connection_;
  std::optional<io::TemporaryFolder> scratch_;
};

GraphStore::GraphStore(std::string_view url, StoreSettings settings)
    : client_(std::make_unique<Client>(url, std::move(settings))) {}

GraphStore::~GraphStore() = default;

const std::string& GraphStore::address() const { return client_->address().shown; }

std::size_t GraphStore::replace(const Iri& graph, const std::filesystem::path& turtle) {
  return client_->replace(graph, turtle);
}

void GraphStore::remove(const Iri& graph) { client_->remove(graph); }

}  // namespace listreader::rdf
