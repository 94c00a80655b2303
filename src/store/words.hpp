// The words of each book's latest run, by which records are found in the whole library.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "store/connection.hpp"
#include "store/records.hpp"

namespace listreader::store {

/// A longer word is no name, and PostgreSQL may not be able to index it.
inline constexpr std::size_t kMaxWordBytes = 200;

enum class WordUse : char { surname = 's', given_name = 'g', other = 'o' };

struct Word {
  std::string_view word;  // folded
  WordUse use = WordUse::other;
  std::span<const int> records;
};

/// In place of those of the book's earlier runs.
void replace_words(Transaction& transaction, const std::string& book, std::int64_t run,
                   std::span<const Word> words);

struct WordHit {
  RecordId id;
  std::string book;
  std::string series;
  std::optional<int> year;
  std::string printed_page;
  int distance = 0;
};

/// What the SQL function search() gives, in its order.
std::vector<WordHit> search_words(Transaction& transaction, const std::string& query,
                                  const std::optional<std::string>& series, int limit);

/// How many books, of a series or of all, have no records to be found.
int count_books_without_records(Transaction& transaction, const std::optional<std::string>& series);

}  // namespace listreader::store
