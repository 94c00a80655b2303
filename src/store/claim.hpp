#pragma once

#include <string>

#include "store/connection.hpp"

namespace listreader::store {

/// The sole right to work on something, across transactions and machines. It is an advisory lock
/// of the session, so it dies with its holder. Make and end it outside any transaction.
class Claim {
 public:
  enum class Patience { wait, give_up };

  Claim(Connection& connection, std::string subject, Patience patience);
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim();

  static Claim on_book(Connection& connection, const std::string& book, Patience patience) {
    return {connection, "book " + book, patience};
  }

  bool is_held() const { return held_; }

 private:
  Rows call(const char* function) const;

  Connection& connection_;
  std::string subject_;
  bool held_ = true;
};

}  // namespace listreader::store
