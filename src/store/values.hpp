// C++ values to and from PostgreSQL's text format.
#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/interned.hpp"

namespace listreader::store {

/// One value as the server reads it; nullopt is NULL.
using Cell = std::optional<std::string>;

template <typename Value>
concept Number = std::integral<Value> || std::floating_point<Value>;

/// Bytes for a bytea column.
struct Bytes {
  std::string content;
};

inline Cell to_cell(std::string_view text) { return std::string(text); }
Cell to_cell(const Bytes& bytes);
Cell to_cell(const std::vector<std::string>& texts);

template <Number Value>
Cell to_cell(Value number) {
  if constexpr (std::same_as<Value, bool>) {
    return number ? "t" : "f";
  } else {
    std::array<char, 32> digits;
    return std::string(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
  }
}

template <Number Value>
Cell to_cell(std::span<const Value> numbers) {
  constexpr std::size_t kMostDigits = 25;  // with the comma
  std::string array(2 + kMostDigits * numbers.size(), ',');
  array[0] = '{';
  char* end = &array[1];
  for (const Value number : numbers) end = std::to_chars(end, &array.back(), number).ptr + 1;
  array.resize(end - array.data() - (numbers.empty() ? 0 : 1));
  array += '}';
  return array;
}

template <Number Value>
Cell to_cell(const std::vector<Value>& numbers) {
  return to_cell(std::span(numbers));
}

template <typename Value>
Cell to_cell(const std::optional<Value>& value) {
  return value ? to_cell(*value) : std::nullopt;
}

/// NULL in place of an empty string or a zero.
template <typename Value>
Cell or_null(const Value& value) {
  return value == Value{} ? std::nullopt : to_cell(value);
}

inline void parse_cell(std::string_view cell, std::string& text) { text = cell; }
inline void parse_cell(std::string_view cell, text::Interned& text) { text = cell; }
void parse_cell(std::string_view cell, Bytes& bytes);
void parse_cell(std::string_view cell, std::vector<std::string>& texts);

template <Number Value>
void parse_cell(std::string_view cell, Value& number) {
  if constexpr (std::same_as<Value, bool>) {
    number = cell == "t";
  } else {
    std::from_chars(cell.data(), cell.data() + cell.size(), number);
  }
}

template <Number Value>
void parse_cell(std::string_view cell, std::vector<Value>& numbers) {
  numbers.clear();
  const char* last = &cell.back();
  for (const char* at = cell.data() + 1; at < last; ++at) {
    at = std::from_chars(at, last, numbers.emplace_back()).ptr;
  }
}

template <typename Value>
void parse_cell(std::string_view cell, std::optional<Value>& value) {
  parse_cell(cell, value.emplace());
}

}  // namespace listreader::store
