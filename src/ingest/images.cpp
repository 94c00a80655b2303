#include "ingest/images.hpp"

#include <allheaders.h>

#include <cstdio>
#include <memory>
#include <mutex>

#include "ingest/format.hpp"
#include "ingest/formats/programs.hpp"
#include "ingest/names.hpp"
#include "ingest/numbers.hpp"
#include "ingest/scan_image.hpp"

namespace listreader::ingest {
namespace {

constexpr int kShownPdfPixels = 2400;
constexpr long kMaxPixels = 400'000'000;

// Leptonica would print its complaints, which we turn into errors of our own.
void silence_leptonica() {
  static std::once_flag once;
  std::call_once(once, [] { leptSetStderrHandler([](const char*) {}); });
}

// A file's bytes, also where the path runs on through an archive.
std::string read_located(const std::filesystem::path& location) {
  std::filesystem::path archive = location;
  std::error_code ignored;
  while (archive.has_relative_path() && !std::filesystem::exists(archive, ignored)) {
    archive = archive.parent_path();
  }
  if (archive == location || !std::filesystem::is_regular_file(archive, ignored)) {
    return Place::of(location).input().read_all();
  }
  io::Unpacker members(archive, io::Unpacker::Layout::members);
  const Place root = Place::of(archive);
  while (const auto member = members.next_member()) {
    const Place file = root / member_path(*member, root);
    const std::filesystem::path rest = location.lexically_relative(file.location);
    if (rest.empty() || *rest.begin() == "..") continue;
    const io::TemporaryFolder folder;
    save(members, folder.path() / "member", file.shown());
    return read_located(rest == "." ? folder.path() / "member" : folder.path() / "member" / rest);
  }
  throw io::Error("{}: the archive no longer holds this scan; ingest the book again",
                  location.string());
}

Image converted(std::string_view bytes, int leaf, std::string_view name) {
  silence_leptonica();
  const auto* data = reinterpret_cast<const l_uint8*>(bytes.data());
  int width = 0;
  int height = 0;
  pixReadHeaderMem(data, bytes.size(), nullptr, &width, &height, nullptr, nullptr, nullptr);
  if (static_cast<long>(width) * height > kMaxPixels) {
    throw io::Error("{}: more than {} million pixels; use a smaller scan", name,
                    kMaxPixels / 1'000'000);
  }
  const std::unique_ptr<PIX, void (*)(PIX*)> picture(
      leaf > 1 ? pixReadMemTiff(data, bytes.size(), leaf - 1) : pixReadMem(data, bytes.size()),
      [](PIX* owned) { pixDestroy(&owned); });
  const bool is_photograph = picture && pixGetDepth(picture.get()) >= 8;
  l_uint8* encoded = nullptr;
  std::size_t size = 0;
  if (!picture ||
      pixWriteMem(&encoded, &size, picture.get(), is_photograph ? IFF_JFIF_JPEG : IFF_PNG) != 0) {
    throw io::Error("{}: the image is damaged or lacks this page; get a whole copy", name);
  }
  const std::unique_ptr<l_uint8, void (*)(void*)> owner(encoded, lept_free);
  return {std::string(reinterpret_cast<const char*>(encoded), size),
          is_photograph ? "image/jpeg" : "image/png"};
}

Image pdf_leaf(const Input& pdf, int leaf) {
  const PlainFile file(pdf);
  return {render_pdf_page(file.path(), std::max(leaf, 1), kShownPdfPixels, "-jpeg", pdf.name),
          "image/jpeg"};
}

}  // namespace

std::optional<ImageSize> image_size(const std::filesystem::path& file) {
  silence_leptonica();
  ImageSize size;
  if (pixReadHeader(file.c_str(), nullptr, &size.width, &size.height, nullptr, nullptr, nullptr) !=
      0) {
    return {};
  }
  return size;
}

std::size_t leaf_count(const Place& file) {
  const Input input = file.input();
  const std::string start = input.start();
  if (start.starts_with("%PDF")) {
    const std::string facts = poppler_output({"pdfinfo", PlainFile(input).path()}, input.name);
    return whole_number_in(facts.substr(std::min(facts.rfind("\nPages:") + 7, facts.size())))
        .value_or(0);
  }
  if (!start.starts_with("II*") && !start.starts_with("MM")) return 1;
  silence_leptonica();
  const std::unique_ptr<FILE, int (*)(FILE*)> stream(std::fopen(file.path.c_str(), "rbe"),
                                                     std::fclose);
  int count = 0;
  return stream && tiffGetCount(stream.get(), &count) == 0 ? count : 1;
}

bool is_remote(const text::Scan& scan) { return is_web_address(scan.location); }

Image scan_image(const text::Scan& scan) {
  if (scan.location.empty() || is_remote(scan)) {
    throw io::Error(
        "this page has no scan on this computer; put it beside the text, under the same name");
  }
  const Place place = Place::of(scan.location);
  if (place.is_file() && format_of(place.input()) == Format::pdf) {
    return pdf_leaf(place.input(), scan.leaf);
  }
  std::string bytes = read_located(place.location);
  if (bytes.starts_with("\x89PNG")) return {std::move(bytes), "image/png"};
  if (bytes.starts_with("\xFF\xD8\xFF")) return {std::move(bytes), "image/jpeg"};
  if (bytes.starts_with("%PDF")) {
    return pdf_leaf({.name = place.shown(), .content = bytes}, scan.leaf);
  }
  if (format_of({.content = bytes}) != Format::image && !has_image_extension(place.path)) {
    throw io::Error("{}: not an image; name the page's scan", place.shown());
  }
  return converted(bytes, scan.leaf, place.shown());
}

}  // namespace listreader::ingest
