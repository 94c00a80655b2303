#include "store/mentions.hpp"

#include "store/cursor.hpp"

namespace listreader::store {
namespace {

const std::string kMentionColumns =
    "book, key, object, record, name, year, person, probability, turn, list, thread, "
    "thread_probability";
const std::string kSelectMentions = "SELECT " + kMentionColumns + " FROM mentions WHERE ";
const std::string kInBook = "book = $1 AND series = (SELECT series FROM books WHERE name = $1) ";

auto read_mention(Mention& mention, auto read) {
  auto& [book, key, object] = mention.at;
  return read(book, key, object, mention.record, mention.name, mention.year, mention.person,
              mention.probability, mention.turn, mention.list, mention.thread,
              mention.thread_probability);
}

template <typename... Parameters>
std::vector<Mention> select_mentions(Transaction& transaction, const std::string& clauses,
                                     const Parameters&... parameters) {
  const Rows rows = transaction.query(kSelectMentions + clauses, parameters...);
  return rows.collect<Mention>([](Mention& mention, auto read) { read_mention(mention, read); });
}

}  // namespace

std::vector<Mention> mentions_in_book(Transaction& transaction, const std::string& book) {
  return select_mentions(transaction, kInBook + "ORDER BY record, object", book);
}

std::vector<Mention> mentions_in_records(Transaction& transaction, const std::string& book,
                                         const std::vector<std::string>& keys) {
  return select_mentions(transaction, kInBook + "AND key = ANY ($2) ORDER BY record, object", book,
                         keys);
}

std::vector<Mention> mentions_at(Transaction& transaction, const std::vector<std::string>& books,
                                 const std::vector<std::string>& keys) {
  return select_mentions(
      transaction,
      "(book, key) IN (SELECT * FROM unnest($1::text[], $2::text[])) AND series = "
      "(SELECT series FROM books WHERE name = book COLLATE \"default\") ORDER BY object",
      books, keys);
}

std::vector<Mention> mentions_of_person(Transaction& transaction, const std::string& series,
                                        const std::string& person) {
  return select_mentions(transaction, "series = $1 AND person = $2 ORDER BY turn", series, person);
}

std::vector<Mention> mentions_in_threads(Transaction& transaction, const std::string& series,
                                         const std::vector<int>& threads) {
  return select_mentions(transaction, "series = $1 AND thread = ANY ($2) ORDER BY turn", series,
                         threads);
}

void read_people(Transaction& transaction, const std::string& series,
                 const std::function<void(std::span<const Mention>)>& take,
                 const std::optional<std::string>& book) {
  const char* chosen =
      book ? "person IN (SELECT person FROM mentions WHERE book = $2)" : "$2::text IS NULL";
  Cursor cursor(transaction, kSelectMentions + chosen + " AND series = $1 ORDER BY person, turn",
                series, book);
  std::vector<Mention> person;
  Mention mention;
  while (read_mention(mention, [&](auto&... values) { return cursor.read_next(values...); })) {
    if (!person.empty() && person.back().person != mention.person) {
      take(person);
      person.clear();
    }
    person.push_back(mention);
  }
  if (!person.empty()) take(person);
}

std::vector<std::string> other_objects(Transaction& transaction,
                                       const std::vector<std::string>& books) {
  return transaction
      .query(
          "SELECT DISTINCT object COLLATE \"C\" FROM mentions "
          "WHERE book = ANY ($1) AND object LIKE '%.%' ORDER BY 1",
          books)
      .first_column<std::string>();
}

void replace_mentions(Transaction& transaction, const std::string& series,
                      const std::optional<std::vector<int>>& threads,
                      const std::function<void(const std::function<void(const Mention&)>&)>& make) {
  transaction.query(
      "DELETE FROM mentions WHERE series = $1 AND ($2::integer[] IS NULL OR thread = ANY ($2))",
      series, threads);
  Copy copy(transaction, "mentions", "series, " + kMentionColumns);
  make([&](const Mention& mention) {
    const auto& [book, key, object] = mention.at;
    copy.row(series, book, key, object, mention.record, mention.name, mention.year, mention.person,
             mention.probability, mention.turn, or_null(mention.list), mention.thread,
             mention.thread_probability);
  });
  copy.finish();
}

std::vector<FormerPerson> load_former_people(
    Transaction& transaction, const std::string& series,
    const std::optional<std::vector<std::string>>& people) {
  return transaction
      .query(
          "SELECT f.person, book, key, object, m.person FROM former_people f "
          "LEFT JOIN mentions m USING (series, book, key, object) WHERE series = $1 "
          "AND ($2::text[] IS NULL OR f.person = ANY ($2) OR m.person = ANY ($2)) ORDER BY 1",
          series, people)
      .collect<FormerPerson>([](FormerPerson& former, auto read) {
        read(former.person, former.at.book, former.at.key, former.at.object, former.became);
      });
}

void add_former_people(Transaction& transaction, const std::string& series,
                       std::span<const FormerPerson> people) {
  Copy copy(transaction, "former_people", "series, person, book, key, object");
  for (const FormerPerson& former : people) {
    copy.row(series, former.person, former.at.book, former.at.key, former.at.object);
  }
  copy.finish();
}

void delete_former_people(Transaction& transaction, const std::string& series,
                          const std::vector<std::string>& people) {
  transaction.query("DELETE FROM former_people WHERE series = $1 AND person = ANY ($2)", series,
                    people);
}

}  // namespace listreader::store
