#include "store/values.hpp"

namespace listreader::store {

Cell to_cell(const Bytes& bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string hex = "\\x";
  hex.resize(2 + 2 * bytes.content.size());
  char* digit = hex.data() + 2;
  for (const unsigned char byte : bytes.content) {
    *digit++ = kDigits[byte >> 4];
    *digit++ = kDigits[byte & 15];
  }
  return hex;
}

void parse_cell(std::string_view cell, Bytes& bytes) {
  const auto nibble = [](char digit) { return (digit & 15) + 9 * (digit >> 6); };
  bytes.content.resize(cell.size() / 2 - 1);
  const char* digit = cell.data() + 2;
  for (char& byte : bytes.content) {
    byte = static_cast<char>(nibble(digit[0]) << 4 | nibble(digit[1]));
    digit += 2;
  }
}

Cell to_cell(const std::vector<std::string>& texts) {
  std::string array = "{";
  for (const std::string& text : texts) {
    array += array.size() > 1 ? ",\"" : "\"";
    for (const char character : text) {
      if (character == '"' || character == '\\') array += '\\';
      array += character;
    }
    array += '"';
  }
  return array + '}';
}

void parse_cell(std::string_view cell, std::vector<std::string>& texts) {
  texts.assign(cell == "{}" ? 0 : 1, {});
  bool quoted = false;
  for (std::size_t at = 1; at + 1 < cell.size(); ++at) {
    if (cell[at] == '"') {
      quoted = !quoted;
    } else if (cell[at] == ',' && !quoted) {
      texts.emplace_back();
    } else {
      texts.back() += cell[at] == '\\' ? cell[++at] : cell[at];
    }
  }
}

}  // namespace listreader::store
