// A client of the SPARQL 1.1 Graph Store Protocol (docs/publishing.md).
#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "io/error.hpp"
#include "rdf/iri.hpp"

namespace listreader::rdf {

struct StoreSettings {
  std::string user;  // for Basic or Digest, as the store asks; if empty, the address's or netrc's
  std::string password;
  std::string token;       // for bearer authentication
  std::string netrc_file;  // if empty, ~/.netrc
  std::string ca_file;     // if empty, the system's certificates
  std::chrono::milliseconds connect_timeout = std::chrono::seconds(10);
  std::chrono::seconds silence_timeout{300};  // with no byte sent or received
  int attempts = 4;
  std::chrono::milliseconds first_pause{1000};  // doubles after each attempt
  /// The remedy for a refused account.
  std::string how_to_sign_in =
      "set LISTREADER_STORE_USER and LISTREADER_STORE_PASSWORD, or LISTREADER_STORE_TOKEN,";

  /// From LISTREADER_STORE_USER, _PASSWORD, _TOKEN, _CA_FILE and _TIMEOUT, and NETRC.
  static StoreSettings from_environment();
};

/// The store could not be reached, stayed busy, or is not at this address: other graphs would fare
/// no better just now.
class StoreUnavailable : public io::Error {
 public:
  using Error::Error;
};

/// What a store holds under a graph's name.
enum class Holding {
  nothing,
  latest,    // what was sent last
  outdated,  // something that was sent before, or only a part of the last
  unknown,   // triples with none of the marks
};

/// Nothing is written until reading has shown that the address tells graphs apart. No message holds
/// a secret. One object serves one thread at a time.
class GraphStore {
 public:
  /// Checks the address, but does not connect.
  explicit GraphStore(std::string_view url,
                      StoreSettings settings = StoreSettings::from_environment());
  ~GraphStore();

  /// The address without credentials, fit to show and to store.
  const std::string& address() const;

  /// Looks at a graph, and at only its start if that is enough. A mark is an IRI that is an object
  /// in one version of the graph. The last of `marks` is of the latest version, which had
  /// `triples`.
  Holding inspect(const Iri& graph, std::span<const std::string> marks, std::size_t triples = 0);

  /// Replaces a graph with a Turtle file that has no blank nodes and no triple twice, then checks
  /// that the store holds it, and none of `stale_marks`. Returns the number of triples.
  std::size_t replace(const Iri& graph, const std::filesystem::path& turtle,
                      std::span<const std::string> stale_marks = {});
  /// Afterwards the store has no such graph, whether it had one or not.
  void remove(const Iri& graph);

 private:
  class Client;
  std::unique_ptr<Client> client_;
};

}  // namespace listreader::rdf
