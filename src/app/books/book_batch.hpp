#pragma once

#include <set>
#include <string>
#include <vector>

#include "app/ingestion.hpp"
#include "io/progress.hpp"
#include "store/connection.hpp"

namespace listreader::app {

/// Stores books in one transaction, and refuses a second of one name.
class BookBatch {
 public:
  explicit BookBatch(Library& library);

  const Ingested& add(ingest::Book book, const IngestOptions& options);
  store::Transaction& transaction() { return transaction_; }
  std::vector<Ingested> commit();

 private:
  store::Transaction transaction_;
  io::Progress progress_{"Books stored", 0};
  std::set<std::string> names_;
  std::vector<Ingested> results_;
};

}  // namespace listreader::app
