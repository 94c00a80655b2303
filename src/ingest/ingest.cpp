#include "ingest/ingest.hpp"

#include "io/charset.hpp"
#include "text/document.hpp"

namespace listreader::ingest {

namespace fs = std::filesystem;

void read_books(const fs::path& path, const Options& options, const std::function<void(Book)>& take,
                const std::function<void(const io::Error&)>& /*refuse*/) {
  take(read_book(path, options));
}

Book read_book(const fs::path& path, const Options& options) {
  const fs::path file = fs::is_directory(path) ? path / "pages.txt" : path;
  return {book_name(path), text::split_pages(io::read_text(file, options.encoding))};
}

std::string book_name(const fs::path& path) {
  if (path == "-") return "stdin";
  return fs::is_directory(path) ? fs::canonical(path).filename() : path.stem();
}

bool is_companion(const fs::path& path) {
  return path.filename().string().starts_with('.') || path.extension() == ".json" ||
         path.extension() == ".yaml";
}

text::Page page_from_row(std::string_view content, std::string_view image, std::string_view place) {
  return {.text = io::normalize(io::decode(content, place)), .scan = {std::string(image)}};
}

}  // namespace listreader::ingest
