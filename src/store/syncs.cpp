#include "store/syncs.hpp"

namespace listreader::store {

std::vector<Source> load_sources(Transaction& transaction, const std::optional<std::string>& book) {
  return transaction
      .query("SELECT book, location, fingerprint FROM sources WHERE $1::text IS NULL OR book = $1",
             book)
      .collect<Source>([](Source& source, auto read) {
        read(source.book, source.location, source.fingerprint);
      });
}

void save_source(Transaction& transaction, const Source& source) {
  transaction.query(
      "INSERT INTO sources VALUES ($1, $2, $3) "
      "ON CONFLICT (book) DO UPDATE SET location = $2, fingerprint = $3",
      source.book, source.location, source.fingerprint);
}

std::int64_t begin_sync(Transaction& transaction, const std::string& host) {
  return transaction.query("INSERT INTO syncs (host) VALUES ($1) RETURNING id", host)
      .scalar<std::int64_t>();
}

void save_sync_event(Transaction& transaction, std::int64_t sync, const SyncEvent& event) {
  transaction.query(
      "INSERT INTO sync_events (sync, book, outcome, detail) VALUES ($1, $2, $3, $4) "
      "ON CONFLICT (sync, book) DO UPDATE SET outcome = $3, detail = $4",
      sync, event.book, event.outcome, event.detail);
}

void finish_sync(Transaction& transaction, std::int64_t sync, int unchanged) {
  transaction.query("UPDATE syncs SET finished_at = now(), unchanged = $2 WHERE id = $1", sync,
                    unchanged);
}

}  // namespace listreader::store
