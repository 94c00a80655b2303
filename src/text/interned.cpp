#include "text/interned.hpp"

#include <tbb/concurrent_vector.h>

#include <map>
#include <mutex>
#include <ostream>

namespace listreader::text {
namespace {

/// By number. They never move, and can be read while one is added.
tbb::concurrent_vector<std::string>& kept_texts() {
  static tbb::concurrent_vector<std::string> texts(1);
  return texts;
}

}  // namespace

Interned::Interned(std::string_view text) {
  if (text.empty()) return;
  static std::mutex mutex;
  static std::map<std::string_view, std::uint32_t> numbers;
  const std::lock_guard lock(mutex);
  auto known = numbers.find(text);
  if (known == numbers.end())
    known = numbers.emplace(*kept_texts().emplace_back(text), numbers.size() + 1).first;
  number_ = known->second;
}

const std::string& Interned::str() const { return kept_texts()[number_]; }

std::ostream& operator<<(std::ostream& out, Interned text) { return out << text.str(); }

}  // namespace listreader::text
