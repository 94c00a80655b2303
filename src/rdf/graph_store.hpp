// A client of the SPARQL 1.1 Graph Store Protocol (docs/publishing.md).
#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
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

  /// From LISTREADER_STORE_USER, _PASSWORD, _TOKEN, _CA_FILE and _TIMEOUT, and NETRC.
  static StoreSettings from_environment();
};

/// The store could not be reached, or stayed busy: other graphs would fare no better just now.
class StoreUnavailable : public io::Error {
 public:
  using Error::Error;
};

/// No message holds a secret. One object serves one thread at a time.
class GraphStore {
 public:
  /// Checks the address, but does not connect.
  explicit GraphStore(std::string_view url,
                      StoreSettings settings = StoreSettings::from_environment());
  ~GraphStore();

  /// The address without credentials, fit to show and to store.
  const std::string& address() const;

  /// Replaces a graph with a Turtle file that has no blank nodes and no triple twice, then checks
  /// that the store holds it. Returns the number of triples.
  std::size_t replace(const Iri& graph, const std::filesystem::path& turtle);
  /// Afterwards the store has no such graph, whether it had one or not.
  void remove(const Iri& graph);

 private:
  class Client;
  std::unique_ptr<Client> client_;
};

}  // namespace listreader::rdf
