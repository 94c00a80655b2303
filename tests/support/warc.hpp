// Invented web pages and crawls.
#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

namespace listreader::test {

inline std::string html_list(const std::vector<std::string>& items) {
  return fmt::format("<ul><li>{}</ul>", fmt::join(items, "<li>"));
}

/// `fields` are whole header lines.
inline std::string warc_record(std::string_view type, std::string_view url, std::string_view block,
                               std::string_view fields = {}) {
  return fmt::format(
      "WARC/1.0\r\nWARC-Type: {}\r\nWARC-Target-URI: {}\r\n{}Content-Length: {}\r\n\r\n{}\r\n\r\n",
      type, url, fields, block.size(), block);
}

inline std::string warc_response(std::string_view url, std::string_view body,
                                 std::string_view http_fields = {}, int year = 2020) {
  return warc_record(
      "response", url,
      fmt::format("HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n{}\r\n{}", http_fields, body),
      fmt::format("WARC-Date: {}-01-01T00:00:00Z\r\n", year));
}

}  // namespace listreader::test
