#include "cli/invocation.hpp"

#include <charconv>
#include <set>
#include <sstream>

#include "app/books.hpp"
#include "io/environment.hpp"
#include "weblists/use_cases/sets.hpp"

namespace listreader::cli {
namespace {

template <typename Number>
Number parse_number(std::string_view text, std::string_view what, Number least, Number most) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, number);
  if (parsed.ec == std::errc() && parsed.ptr == end && number >= least && number <= most) {
    return number;
  }
  throw io::UsageError("{} must be a {} from {} to {}, not '{}'", what,
                       std::is_integral_v<Number> ? "whole number" : "number", least, most, text);
}

}  // namespace

int parse_integer(std::string_view text, std::string_view what, int least, int most) {
  return parse_number(text, what, least, most);
}

Invocation::Invocation(std::vector<std::string> operands,
                       std::map<std::string, std::string> options)
    : operands_(std::move(operands)), options_(std::move(options)) {}

std::string Invocation::book() const { return app::checked_name(operands_.at(0)); }

std::optional<std::string> Invocation::text(const std::string& option) const {
  const auto found = options_.find(option);
  return found == options_.end() ? std::nullopt : std::optional(found->second);
}

std::string Invocation::required(const std::string& option) const {
  if (const auto value = text(option)) return *value;
  throw io::UsageError("--{} is missing; this command needs it", option);
}

std::optional<int> Invocation::integer(const std::string& option, int least, int most) const {
  if (!has(option)) return std::nullopt;
  return parse_integer(required(option), "--" + option, least, most);
}

std::optional<float> Invocation::fraction(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  return parse_number(required(option), "--" + option, 0.F, 1.F);
}

std::vector<std::string> Invocation::words(const std::string& option) const {
  std::vector<std::string> parts;
  std::istringstream list(text(option).value_or(""));
  for (std::string part; std::getline(list >> std::ws, part, ',');) parts.push_back(part);
  if (has(option) && parts.empty()) throw io::UsageError("--{} is empty; give a list", option);
  return parts;
}

std::vector<int> Invocation::numbers(const std::string& option) const {
  constexpr int kLargest = 1'000'000;
  const std::string what = "each number in --" + option;
  std::set<int> all;
  for (const std::string& part : words(option)) {
    const std::size_t dash = part.find('-');
    const int first = parse_integer(part.substr(0, dash), what, 1, kLargest);
    const int last = dash == std::string::npos
                         ? first
                         : parse_integer(part.substr(dash + 1), what, first, kLargest);
    for (int number = first; number <= last; ++number) all.insert(number);
  }
  return {all.begin(), all.end()};
}

std::string Invocation::database_address() const {
  return text("db").value_or(io::environment_variable("LISTREADER_DB"));
}

app::Library& Invocation::library() {
  if (!library_) library_ = open_library(database_address());
  return *library_;
}

std::unique_ptr<app::Library> open_library(const std::string& address) {
  return std::make_unique<app::Library>(
      address,
      [mined = std::make_shared<weblists::Database>(address)](
          const std::vector<std::string>& seeds) { return weblists::lexicon_of(*mined, seeds); });
}

}  // namespace listreader::cli
