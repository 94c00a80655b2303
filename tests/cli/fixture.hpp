#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "support/paths.hpp"
#include "support/register.hpp"
#include "support/workspace.hpp"

namespace listreader::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

inline std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

/// Exits with `status`, prints no result, and says one line that holds `cause`.
MATCHER_P2(FailsWith, status, cause, "") {
  *result_listener << "it gave " << arg.status << " and said: " << arg.errors;
  return arg.status == status && arg.output.empty() && lines_of(arg.errors).size() == 1 &&
         arg.errors.find(cause) != std::string::npos;
}

/// A workspace that holds an invented register of three pages, named "parish".
class WithBook : public testing::Test, public Workspace {
 protected:
  WithBook() { output({"ingest", write("parish.txt", book.text)}); }

  void label_first(std::size_t count) const {
    output({"label", "parish", "-"}, book.answers(count));
  }
  std::string records() const { return output({"export", "parish", "--format", "jsonl"}); }

  const Register book = invent_register(1, 60);
};

}  // namespace listreader::test
