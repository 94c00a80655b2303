// The nightly job's memory: what it last read, and what happened.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "store/connection.hpp"

namespace listreader::store {

struct Source {
  std::string book;
  std::string location;  // the inbox or the query
  std::string fingerprint;
};

/// Of one book, or of all.
std::vector<Source> load_sources(Transaction& transaction, const std::optional<std::string>& book);
void save_source(Transaction& transaction, const Source& source);

struct SyncEvent {
  std::string book;
  std::string outcome;  // "updated", "needs labels", "waiting" or "failed"
  std::string detail;
};

std::int64_t begin_sync(Transaction& transaction, const std::string& host);
/// Takes the place of an earlier event of that book in this sync.
void save_sync_event(Transaction& transaction, std::int64_t sync, const SyncEvent& event);
void finish_sync(Transaction& transaction, std::int64_t sync, int unchanged);

}  // namespace listreader::store
