#include "store/uploads.hpp"

namespace listreader::store {

void add_upload_part(Transaction& transaction, const std::string& book, const std::string& digest,
                     int part, std::string content) {
  transaction.query("INSERT INTO uploads VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING", book,
                    digest, part, Bytes{std::move(content)});
}

void keep_only_uploads(Transaction& transaction, const std::string& book,
                       const std::vector<std::string>& digests) {
  transaction.query("DELETE FROM uploads WHERE book = $1 AND digest <> ALL ($2)", book, digests);
}

bool read_upload(Transaction& transaction, const std::string& book, const std::string& digest,
                 io::Sink& sink) {
  for (int part = 0;; ++part) {
    const Rows rows = transaction.query(
        "SELECT content FROM uploads WHERE book = $1 AND digest = $2 AND part = $3", book, digest,
        part);
    if (rows.empty()) return part > 0;
    sink.write(rows.scalar<Bytes>().content);
  }
}

}  // namespace listreader::store
