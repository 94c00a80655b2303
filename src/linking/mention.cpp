#include "linking/mention.hpp"

#include <functional>

namespace listreader::linking {

std::uint32_t Texts::add(std::string_view text) {
  if (text.empty()) return 0;
  const std::uint32_t number = index_.insert(std::hash<std::string_view>()(text));
  if (number == texts_.size()) texts_.emplace_back(text);
  return number;
}

}  // namespace listreader::linking
