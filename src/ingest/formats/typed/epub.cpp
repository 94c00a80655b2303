// EPUB 2 and 3: the web pages that its package file lists, in their order.
#include <algorithm>
#include <array>
#include <map>

#include "ingest/formats/readers.hpp"
#include "ingest/formats/typed/html.hpp"
#include "ingest/formats/typed/package.hpp"
#include "ingest/names.hpp"

namespace listreader::ingest {
namespace {

// Reads the container, the list of encrypted files and the package file.
struct EpubIndex final : XmlHandler {
  void start(std::string_view element, Attributes attributes) override {
    if (element == "rootfile" && package_file.empty()) package_file = attributes["full-path"];
    if (element == "CipherReference") encrypted.emplace_back(path_in_address(attributes["URI"]));
    if (element == "itemref") spine.emplace_back(attributes["idref"]);
    if (element == "item" && attributes["properties"] != "nav" &&
        !attributes["media-type"].starts_with("image/")) {
      files.emplace(attributes["id"], path_in_address(attributes["href"]));
    }
  }

  std::filesystem::path package_file;
  std::vector<std::string> encrypted;
  std::map<std::string, std::string> files;  // by ID
  std::vector<std::string> spine;            // of IDs
};

}  // namespace

std::vector<Leaf> read_epub(const Input& input) {
  const Package package(input);
  EpubIndex index;
  parse_xml(package.member("META-INF/container.xml"), index);
  parse_xml(package.member(index.package_file), index);
  if (package.has("META-INF/encryption.xml")) {
    parse_xml(package.member("META-INF/encryption.xml"), index);
  }
  std::vector<Input> chapters;
  for (const std::string& id : index.spine) {
    const auto file = index.files.extract(id);
    if (file.empty()) continue;
    const std::string path = (index.package_file.parent_path() / file.mapped()).lexically_normal();
    if (std::ranges::count(index.encrypted, path) > 0) {
      throw io::Error("{}: its text is encrypted; get a copy that is not", input.name);
    }
    chapters.push_back(package.member(path));
  }
  // Unless the printed pages are marked, each file is a page.
  const bool marks_pages = std::ranges::any_of(chapters, [](const Input& chapter) {
    constexpr std::array kMarks = {"pagebreak\"", "pagebreak'", "class=\"pagenum"};
    return std::ranges::any_of(
        kMarks, [&](const char* mark) { return chapter.content.find(mark) != std::string::npos; });
  });
  Flow flow(input);
  for (const Input& chapter : chapters) {
    if (!marks_pages) flow.start_page();
    add_web_page(chapter, flow);
  }
  return flow.take();
}

}  // namespace listreader::ingest
