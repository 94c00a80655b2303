#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/files.hpp"
#include "io/subprocess.hpp"

namespace listreader::test {

/// A loopback port that nothing listened on a moment ago.
int free_port();

/// A new, empty Virtuoso on loopback, which ends with this object. It starts in a few seconds.
class Virtuoso {
 public:
  static constexpr const char* kUser = "dba";
  static constexpr const char* kPassword = "dba";

  /// It cuts results off at `max_rows`; the default is that of Debian's configuration.
  explicit Virtuoso(int max_rows = 10000);

  /// Kills it, as a power cut would.
  void crash() { server_.reset(); }
  /// On the same data and ports.
  void restart();

  /// Its Graph Store endpoint, which asks for Digest authentication.
  std::string graph_store_url() const { return origin_ + "/sparql-graph-crud-auth"; }

  /// The rows of a SELECT, without the header, each with its values joined by '|'.
  std::vector<std::string> select(std::string_view query) const;
  int count_triples(std::string_view graph) const;

 private:
  io::TemporaryFolder folder_;
  std::string origin_;
  std::optional<io::Process> server_;
};

}  // namespace listreader::test
