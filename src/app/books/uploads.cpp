#include "app/uploads.hpp"

#include <map>

#include "app/books/book_batch.hpp"
#include "app/library/session.hpp"
#include "io/digest.hpp"
#include "io/output.hpp"
#include "io/progress.hpp"
#include "store/pages.hpp"
#include "store/uploads.hpp"

namespace listreader::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kUploadScheme = "upload:";
constexpr std::size_t kUploadPartBytes = std::size_t{4} << 20;
constexpr std::size_t kUnpackedFiles = 4;

// The uploaded file that a location names or runs through; empty if there is none.
fs::path uploaded_file_of(const fs::path& location, const fs::path& folder) {
  fs::path file = folder;
  for (const fs::path& step : location.lexically_normal().lexically_relative(folder)) {
    if (step == "..") break;
    if (fs::is_regular_file(file /= step)) return file;
  }
  return {};
}

// Points the scans at the database, and returns the digests of the files that they are in.
std::map<fs::path, std::string> adopt_scans(std::vector<text::Page>& pages,
                                            const fs::path& folder) {
  std::map<fs::path, std::string> digests;
  for (text::Page& page : pages) {
    if (ingest::is_remote(page.scan)) continue;
    const fs::path location = page.scan.location;
    const fs::path file = uploaded_file_of(location, folder);
    if (file.empty()) {
      page.scan = {};
      continue;
    }
    std::string& known = digests[file];
    if (known.empty()) {
      io::Digest digest;
      io::read_blocks(file, [&](std::string_view block) { digest.write(block); });
      known = digest.hex();
    }
    page.scan.location = fmt::format("{}{}/{}", kUploadScheme, known,
                                     location.lexically_relative(file.parent_path()).string());
  }
  return digests;
}

void store_files(store::Transaction& transaction, const std::string& book,
                 const std::map<fs::path, std::string>& digests) {
  io::Progress progress("Keeping the scans", digests.size());
  for (const auto& file : digests) {
    int part = 0;
    const auto add_part = [&](std::string_view content) {
      store::add_upload_part(transaction, book, file.second, part++, std::string(content));
    };
    io::read_blocks(file.first, add_part, kUploadPartBytes);
    progress.advance();
  }
  store::delete_unused_uploads(transaction, book);
}

}  // namespace

std::vector<Ingested> ingest_upload(Library& library, const Upload& upload) {
  BookBatch batch(library);
  const auto take = [&](ingest::Book book) {
    const auto digests = adopt_scans(book.pages, upload.folder);
    const Ingested& result = batch.add(std::move(book), upload.options);
    if (result.change == Ingested::Change::text && !upload.may_replace) {
      throw io::Error(io::Remedy::replace_book, "the library has another text named '{}'",
                      result.name);
    }
    store_files(batch.transaction(), result.name, digests);
  };
  if (upload.options.name.empty()) {
    ingest::read_books(upload.path, upload.options.reading, take);
  } else {
    take(read_one_book(upload.path, upload.options));
  }
  return batch.commit();
}

ingest::Image ScanReader::read(Library& library, const std::string& book, int page) {
  const auto pages = store::read(database_of(library), store::load_pages, book,
                                 store::PageDetail::outline, std::vector{page});
  if (pages.empty()) throw io::NotFound("'{}' has no page {}; ask for one that it has", book, page);
  const text::Scan& scan = pages.front().scan;
  if (!scan.location.starts_with(kUploadScheme)) return ingest::scan_image(scan);

  const std::string inner = scan.location.substr(kUploadScheme.size());
  const auto folder = unpack(library, book, inner.substr(0, inner.find('/', inner.find('/') + 1)));
  return ingest::scan_image({(folder->path() / inner).string(), scan.leaf});
}

void ScanReader::forget_files() {
  const std::lock_guard lock(mutex_);
  unpacked_.clear();
}

std::shared_ptr<const io::TemporaryFolder> ScanReader::unpack(Library& library,
                                                              const std::string& book,
                                                              const fs::path& file) {
  const std::lock_guard lock(mutex_);
  for (const Unpacked& each : unpacked_) {
    if (each.file == file) return each.folder;
  }
  auto folder = std::make_shared<const io::TemporaryFolder>();
  fs::create_directory(folder->path() / file.parent_path());
  io::Output output(folder->path() / file);
  if (!store::read(database_of(library), store::read_upload, book, file.parent_path().string(),
                   output)) {
    throw io::Error("the scans of '{}' are not in the database; add the book again", book);
  }
  output.commit();
  if (unpacked_.size() == kUnpackedFiles) unpacked_.pop_front();
  unpacked_.push_back({file, folder});
  return folder;
}

}  // namespace listreader::app
