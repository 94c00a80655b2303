#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "store/connection.hpp"
#include "text/metadata.hpp"

namespace listreader::store {

/// Says whether anything that a book's records depend on has changed.
struct Revision {
  std::int64_t book = 0;
  std::int64_t series = 0;

  friend bool operator==(const Revision&, const Revision&) = default;
};

struct Book {
  std::string name;
  std::string series;  // or empty
  text::Metadata metadata;
  std::string method = "refined";
  std::optional<bool> conflate_lower_case;
  int page_count = 0;
  std::string text_digest;
  std::string content_digest;  // of the text, the boxes and the scans' names
  int edition = 1;
  Revision revision;

  friend bool operator==(const Book&, const Book&) = default;
};

std::vector<Book> list_books(Transaction& transaction);
std::optional<Book> find_book(Transaction& transaction, const std::string& name);
/// Throws if there is none.
Book get_book(Transaction& transaction, const std::string& name);

/// Keeps other writers from the book until the transaction ends.
Book lock_book(Transaction& transaction, const std::string& name);
/// Likewise, for a name that may be new: it then gets an empty book, for save_book() to fill.
std::optional<Book> lock_name(Transaction& transaction, const std::string& name);

/// Updates a locked book, and adds its series if that is new. Its runs become stale.
void save_book(Transaction& transaction, const Book& book);
void delete_book(Transaction& transaction, const Book& book);

/// Makes the runs of the book and of its series stale, and keeps other writers from the form and
/// the answers that they share. Call it after lock_book() and before changing those.
void touch_shared_work(Transaction& transaction, const Book& book);

/// Empty if it was never set.
std::string get_setting(Transaction& transaction, const std::string& name);
void set_setting(Transaction& transaction, const std::string& name, const std::string& value);

}  // namespace listreader::store
