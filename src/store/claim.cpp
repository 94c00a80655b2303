#include "store/claim.hpp"

namespace listreader::store {

Claim::Claim(Connection& connection, std::string subject, Patience patience)
    : connection_(connection), subject_(std::move(subject)) {
  if (patience == Patience::wait) {
    call("pg_advisory_lock");
  } else {
    held_ = call("pg_try_advisory_lock").scalar<bool>();
  }
}

Claim::~Claim() {
  try {
    if (held_) call("pg_advisory_unlock");
  } catch (const std::exception&) {
    // The session is gone, and the lock with it.
  }
}

Rows Claim::call(const char* function) const {
  return Transaction(connection_, Access::read)
      .query(fmt::format("SELECT {}(hashtextextended('listreader ' || $1, 0))", function),
             subject_);
}

}  // namespace listreader::store
