#include "store/connection.hpp"

#include <array>
#include <cstring>
#include <utility>

#include "store/address.hpp"
#include "store/pqxx.hpp"

namespace listreader::store {
namespace {

#if PQXX_VERSION_MAJOR < 7
using Snapshot = pqxx::transaction<pqxx::repeatable_read, pqxx::read_only>;

// Its stream_to takes longer over a row than the server does, and cannot be given a whole line.
class RowStream {
 public:
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  RowStream(pqxx::transaction_base& transaction, const std::string& table,
            const std::string& columns)
      : lines_(transaction, table, &columns, &columns + 1) {}
#pragma GCC diagnostic pop

  void write_row(std::span<const char* const> cells) {
    line_.clear();
    for (const char* cell : cells) {
      if (cell == nullptr) line_ += "\\N";
      while (cell != nullptr && *cell != '\0') {
        const std::size_t plain = std::strcspn(cell, "\\\t\n\r");
        line_.append(cell, plain);
        cell += plain;
        if (*cell == '\0') break;
        line_ += *cell == '\t' ? "\\t" : *cell == '\n' ? "\\n" : *cell == '\r' ? "\\r" : "\\\\";
        ++cell;
      }
      line_ += '\t';
    }
    line_.pop_back();
    lines_.write_raw_line(line_);
  }
  void complete() { lines_.complete(); }

 private:
  pqxx::tablewriter lines_;
  std::string line_;
};

RowStream open_copy(pqxx::transaction_base& transaction, const std::string& table,
                    const std::string& columns) {
  return {transaction, table, columns};
}
#else
using Snapshot = pqxx::transaction<pqxx::repeatable_read, pqxx::write_policy::read_only>;
using RowStream = pqxx::stream_to;

RowStream open_copy(pqxx::transaction_base& transaction, const std::string& table,
                    const std::string& columns) {
  return pqxx::stream_to::raw_table(transaction, table, columns);
}
#endif

std::string first_line(std::string_view message) {
  message = message.substr(0, message.find('\n'));
  if (const auto colon = message.find(":  "); colon != std::string_view::npos) {
    message.remove_prefix(colon + 3);  // the severity
  }
  return std::string(message);
}

[[noreturn]] void throw_lost(const std::exception& error) {
  throw Unreachable(
      "lost the database ({}); check that PostgreSQL is running and that its disk is not full, and "
      "try again",
      first_line(error.what()));
}

// Runs a call to libpqxx, and puts its failure in the user's terms.
template <typename Call>
auto translated(Call call) {
  try {
    return call();
  } catch (const pqxx::disk_full&) {
    throw io::Unavailable("the database's disk is full; free some space and try again");
  } catch (const pqxx::insufficient_privilege& error) {
    // This and the next come without their SQL state from libpqxx 6.
    throw io::Unavailable(
        "the database role lacks a right ({}); have the owner grant it or, if the role is only to "
        "read, bring the records up to date with `listreader sync` or `extract`",
        first_line(error.what()));
  } catch (const pqxx::transaction_rollback& error) {
    throw io::Unavailable("the database undid the change ({}); try again",
                          first_line(error.what()));
  } catch (const pqxx::in_doubt_error&) {
    throw_lost(std::runtime_error("while saving, so the change is stored whole or not at all"));
  } catch (const pqxx::sql_error& error) {
    const std::string& state = error.sqlstate();
    if (state.empty() || state.starts_with("08") || state.starts_with("57P")) throw_lost(error);
    if (state == "22021") {
      throw io::Error("a name or a path is not UTF-8, which the database needs; rename it");
    }
    const std::string message = "the database says: " + first_line(error.what());
    // The classes of bad data, of broken constraints, and of values that are too large.
    if (state.starts_with("22") || state.starts_with("23") || state.starts_with("54")) {
      throw io::Error("{}", message);
    }
    throw io::Unavailable("{}", message);
  } catch (const pqxx::failure& error) {
    throw_lost(error);
  }
}

}  // namespace

struct Rows::Result {
  pqxx::result rows;
};

Rows::Rows(std::shared_ptr<const Result> result)
    : result_(std::move(result)), size_(result_->rows.size()) {}

std::size_t Rows::affected() const { return result_->rows.affected_rows(); }

std::vector<std::string> Rows::column_names() const {
  std::vector<std::string> names(result_->rows.columns());
  for (std::size_t at = 0; at < names.size(); ++at) names[at] = result_->rows.column_name(at);
  return names;
}

void Rows::read_texts(std::size_t row, std::span<Text> texts) const {
  auto field = result_->rows[row].begin();  // indexing each field would copy the result's handles
  for (Text& text : texts) {
    const std::size_t size = field->size();
    if (size > 0 || !field->is_null()) text.emplace(field->c_str(), size);
    ++field;
  }
}

std::map<std::string, std::string> Rows::as_map() const {
  std::map<std::string, std::string> map;
  for (std::size_t row = 0; row < size(); ++row) {
    std::pair<std::string, std::string> entry;
    read(row, entry.first, entry.second);
    map.insert(std::move(entry));
  }
  return map;
}

struct Connection::Session {
  pqxx::connection connection;
#if PQXX_VERSION_MAJOR < 7
  pqxx::quiet_errorhandler quiet{connection};
#endif

  explicit Session(const std::string& address) : connection(address) {
#if PQXX_VERSION_MAJOR < 7
    // A silent reconnection would carry on without the session's locks.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    connection.inhibit_reactivation(true);
#pragma GCC diagnostic pop
#endif
  }
};

Connection::Connection(const std::string& address) : address_(address) {
  try {
    session_ = std::make_unique<Session>(with_client_defaults(address));
  } catch (const pqxx::failure& error) {
    const std::string_view message = error.what();
    if (message.find("permission denied for database") != std::string_view::npos) {
      throw Unreachable(
          "the database role lacks the right CONNECT on this database; have the owner grant it");
    }
    throw Unreachable(io::Remedy::check_database, "cannot reach the database: {}",
                      message.substr(0, message.find('\n')));
  }
}

Connection::~Connection() = default;

struct Transaction::Work {
  std::unique_ptr<pqxx::transaction_base> transaction;
};

Transaction::Transaction(Connection& connection, Access access) : work_(std::make_unique<Work>()) {
  translated([&] {
    auto& session = connection.session_->connection;
    if (access == Access::read) {
      work_->transaction = std::make_unique<Snapshot>(session);
    } else {
      work_->transaction = std::make_unique<pqxx::work>(session);
    }
  });
}

Transaction::~Transaction() = default;

Rows Transaction::query_cells(const std::string& sql, const std::vector<Cell>& parameters) {
  std::vector<const char*> texts;
  texts.reserve(parameters.size());
  for (const Cell& cell : parameters) {
    // libpq would cut the text short there.
    if (cell && cell->find('\0') != std::string::npos) {
      throw io::Error("the database cannot hold a NUL character; remove it from the input");
    }
    texts.push_back(cell ? cell->c_str() : nullptr);
  }
  Rows::Result result{translated([&] {
// The later releases deprecate both calls, but these are the only ones that 6.4 to 7.10 share.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    return work_->transaction->exec_params(sql, pqxx::prepare::make_dynamic_params(texts));
#pragma GCC diagnostic pop
  })};
  return Rows(std::make_shared<Rows::Result>(std::move(result)));
}

void Transaction::run_script(const std::string& sql) {
  translated([&] { work_->transaction->exec(sql); });
}

void Transaction::commit() {
  translated([&] { work_->transaction->commit(); });
}

struct Copy::Stream {
  Stream(pqxx::transaction_base& transaction, const std::string& table, const std::string& columns)
      : rows(open_copy(transaction, table, columns)) {}

  RowStream rows;
};

Copy::Copy(Transaction& transaction, const std::string& table, const std::string& columns)
    : stream_(translated([&] {
        return std::make_unique<Stream>(*transaction.work_->transaction, table, columns);
      })) {}

Copy::~Copy() = default;

void Copy::write(std::span<const char* const> cells) {
  translated([&] { stream_->rows.write_row(cells); });
}

void Copy::finish() {
  translated([&] { stream_->rows.complete(); });
}

}  // namespace listreader::store
