#include "support/virtuoso.hpp"

#include <netinet/in.h>
#include <sys/socket.h>

#include <chrono>
#include <sstream>
#include <thread>

#include "io/error.hpp"

namespace listreader::test {
namespace {

constexpr std::string_view kVirtuosoSettings = R"([Database]
DatabaseFile={0}/v.db
ErrorLogFile={0}/v.log
LockFile={0}/v.lck
TransactionFile={0}/v.trx
xa_persistent_file={0}/v.pxa
TempStorage=TempDatabase
[TempDatabase]
DatabaseFile={0}/temp.db
TransactionFile={0}/temp.trx
[Parameters]
ServerPort=127.0.0.1:{1}
DisableUnixSocket=1
NumberOfBuffers=40000
MaxDirtyBuffers=30000
[HTTPServer]
ServerPort=127.0.0.1:{2}
ServerThreads=4
[SPARQL]
ResultSetMaxRows={3}
)";

std::vector<std::string> rows_of_csv(std::string_view table) {
  std::vector<std::string> rows(1);
  bool quoted = false;
  for (std::size_t at = 0; at < table.size(); ++at) {
    if (table[at] == '"') {
      if (!quoted && at > 0 && table[at - 1] == '"') rows.back() += '"';
      quoted = !quoted;
    } else if (!quoted && table[at] == '\n') {
      rows.emplace_back();
    } else {
      rows.back() += !quoted && table[at] == ',' ? '|' : table[at];
    }
  }
  return {rows.begin() + 1, rows.end() - 1};
}

}  // namespace

int free_port() {
  const io::Descriptor probe(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* general = reinterpret_cast<sockaddr*>(&address);
  if (::bind(probe.number(), general, size) != 0 ||
      ::getsockname(probe.number(), general, &size) != 0) {
    throw io::Error("no loopback port is free: {}", io::explain_errno(errno));
  }
  return ntohs(address.sin_port);
}

Virtuoso::Virtuoso(int max_rows) {
  const int http_port = free_port();
  int sql_port = http_port;
  while (sql_port == http_port) sql_port = free_port();
  origin_ = fmt::format("http://127.0.0.1:{}", http_port);
  io::write_file(folder_.path() / "v.ini", fmt::format(kVirtuosoSettings, folder_.path().string(),
                                                       sql_port, http_port, max_rows));
  restart();
}

void Virtuoso::restart() {
  std::filesystem::remove(folder_.path() / "v.lck");
  server_.emplace(io::Command{.arguments = {"env", "--chdir", folder_.path(), "virtuoso-t",
                                            "+foreground", "+configfile", "v.ini"}});
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  for (std::string log; log.find("Server online") == std::string::npos; log = server_->errors()) {
    if (std::chrono::steady_clock::now() > deadline || log.starts_with("env:") ||
        log.find("Server exiting") != std::string::npos) {
      throw io::Error("Virtuoso (package virtuoso-opensource-7-bin) did not start: {}", log);
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

std::vector<std::string> Virtuoso::select(std::string_view query) const {
  const io::Outcome answer =
      io::run({.arguments = {"curl", "--silent", "--show-error", "--fail-with-body", "--max-time",
                             "120", "--noproxy", "*", "--header", "Accept: text/csv",
                             "--data-urlencode", "query@-", origin_ + "/sparql"},
               .input = std::string(query),
               .package = "curl"});
  if (answer.status != 0) throw io::Error("{}{}", answer.errors, answer.output);
  return rows_of_csv(answer.output);
}

int Virtuoso::count_triples(std::string_view graph) const {
  return std::stoi(
      select(fmt::format("SELECT (COUNT(*) AS ?n) {{GRAPH <{}> {{?s ?p ?o}}}}", graph)).at(0));
}

}  // namespace listreader::test
