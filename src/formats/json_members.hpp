// What the readers of JSON share.
#pragma once

#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>

#include "io/error.hpp"

namespace listreader::formats {

using Json = nlohmann::json;

/// Null if the key is missing or null.
inline const Json* member(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

inline std::string storable(const Json& value, const char* key) {
  if (value.is_string() && value.get_ref<const std::string&>().find('\0') == std::string::npos) {
    return value.get<std::string>();
  }
  throw io::Error("\"{}\" is not text", key);
}

inline std::string text_at(const Json& object, const char* key) {
  const Json* value = member(object, key);
  return value == nullptr ? "" : storable(*value, key);
}

inline const Json& list_at(const Json& object, const char* key) {
  static const Json kEmpty = Json::array();
  const Json* value = member(object, key);
  if (value != nullptr && !value->is_array()) throw io::Error("\"{}\" is not a list", key);
  return value == nullptr ? kEmpty : *value;
}

/// Data-frame libraries write 3 as 3.0.
inline int number_at(const Json& object, const char* key,
                     std::optional<int> otherwise = std::nullopt) {
  const Json* value = member(object, key);
  if (value == nullptr && otherwise) return *otherwise;
  if (value == nullptr) throw io::Error("\"{}\" is missing; give page, start and end", key);
  const double number = value->is_number() ? value->get<double>() : -1;
  if (number < 0 || number > std::numeric_limits<int>::max() || number != std::floor(number)) {
    throw io::Error("\"{}\" is not a whole number from 0; write one, without quotes", key);
  }
  return static_cast<int>(number);
}

}  // namespace listreader::formats
