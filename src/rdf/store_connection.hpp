#pragma once

#include <curl/curl.h>

#include <filesystem>
#include <memory>
#include <string>

#include "rdf/graph_store.hpp"
#include "rdf/store_address.hpp"

namespace listreader::rdf {

struct StoreRequest {
  const char* method = "GET";
  std::string url;
  std::string accept = "*/*";
  std::filesystem::path upload;  // Turtle
  std::filesystem::path reply;   // where the answer's body goes
};

/// HTTP to one store, with its credentials, time-outs and retries. Every request that we make is
/// idempotent, so one whose outcome is unknown can be repeated.
class StoreConnection {
 public:
  StoreConnection(std::string_view url, StoreSettings settings);

  const StoreAddress& address() const { return address_; }
  /// Returns false for 404 Not Found, and throws on any other failure.
  bool send(const StoreRequest& request);

 private:
  struct Attempt {
    CURLcode code = CURLE_OK;
    long status = 0;
    std::string detail;  // curl's message, or the start of the body of a refusal
  };

  Attempt attempt(const StoreRequest& request);
  void authenticate();
  bool fall_back_to_basic();
  std::string explain(const Attempt& failed) const;
  std::string without_secrets(std::string text) const;

  StoreAddress address_;
  StoreSettings settings_;
  bool insists_on_basic_ = false;
  std::unique_ptr<CURL, void (*)(CURL*)> curl_;
};

}  // namespace listreader::rdf
