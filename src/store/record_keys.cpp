#include "store/record_keys.hpp"

namespace listreader::store {
namespace {

const std::string kKeyColumns = "key, page, start_offset, end_page, end_offset";

std::vector<KeyedSpan> to_keys(const Rows& rows) {
  return rows.collect<KeyedSpan>([](KeyedSpan& keyed, auto read) {
    auto& [start, end] = keyed.span;
    read(keyed.key, start.page, start.offset, end.page, end.offset);
  });
}

}  // namespace

std::vector<KeyedSpan> keys_of_run(Transaction& transaction, std::int64_t run) {
  return to_keys(transaction.query(
      "SELECT " + kKeyColumns + " FROM records WHERE run = $1 ORDER BY record", run));
}

std::vector<KeyedSpan> load_kept_keys(Transaction& transaction, const std::string& book) {
  return to_keys(
      transaction.query("SELECT " + kKeyColumns +
                            " FROM record_keys WHERE book = $1 ORDER BY page, start_offset, key",
                        book));
}

void replace_kept_keys(Transaction& transaction, const std::string& book,
                       std::span<const KeyedSpan> keys) {
  transaction.query("DELETE FROM record_keys WHERE book = $1", book);
  Copy copy(transaction, "record_keys", "book, " + kKeyColumns);
  for (const auto& [key, span] : keys) {
    copy.row(book, key, span.start.page, span.start.offset, span.end.page, span.end.offset);
  }
  copy.finish();
}

std::vector<AbsentKey> load_absent_keys(Transaction& transaction, const std::string& book) {
  return transaction
      .query("SELECT key, quote, prefix, suffix FROM absent_keys WHERE book = $1 ORDER BY key",
             book)
      .collect<AbsentKey>([](AbsentKey& absent, auto read) {
        read(absent.key, absent.anchor.quote, absent.anchor.prefix, absent.anchor.suffix);
      });
}

void replace_absent_keys(Transaction& transaction, const std::string& book,
                         std::span<const AbsentKey> keys) {
  transaction.query("DELETE FROM absent_keys WHERE book = $1", book);
  Copy copy(transaction, "absent_keys", "book, key, quote, prefix, suffix");
  for (const auto& [key, anchor] : keys) {
    copy.row(book, key, anchor.quote, anchor.prefix, anchor.suffix);
  }
  copy.finish();
}

}  // namespace listreader::store
