// How fast XML files are read into pages on one thread, beside expat parsing them and no more.
// Usage: bench_xml FILE...
#include <expat.h>
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <span>

#include "ingest/format.hpp"
#include "ingest/place.hpp"

namespace {

using namespace listreader;

// The best of several tries, in processor time.
template <typename Action>
double seconds_for(Action action) {
  double best = HUGE_VAL;
  const std::clock_t first = std::clock();
  do {
    const std::clock_t start = std::clock();
    action();
    best = std::min(best, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  } while (std::clock() - first < CLOCKS_PER_SEC / 5);
  return best;
}

void parse_only(const ingest::Input& input) {
  const auto source = input.open();
  XML_Parser parser = XML_ParserCreate(nullptr);
  for (std::string_view block; !(block = source->read()).empty();) {
    XML_Parse(parser, block.data(), static_cast<int>(block.size()), 0);
  }
  XML_ParserFree(parser);
}

}  // namespace

int main(int count, char** arguments) try {
  fmt::print("{:>8} {:>6} {:>8} {:>11} {:>8}  file\n", "MB", "pages", "MB/s", "expat MB/s",
             "peak MB");
  for (const char* file : std::span(arguments, count).subspan(1)) {
    const ingest::Input input = ingest::Place::of(file).input();
    const double megabytes = std::filesystem::file_size(file) / 1e6;
    std::size_t pages = 0;
    const double reading =
        seconds_for([&] { pages = read_leaves(input, format_of(input)).size(); });
    const double parsing = seconds_for([&] { parse_only(input); });
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{:8.2f} {:6} {:8.0f} {:11.0f} {:8}  {}\n", megabytes, pages, megabytes / reading,
               megabytes / parsing, usage.ru_maxrss / 1024, file);
  }
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
