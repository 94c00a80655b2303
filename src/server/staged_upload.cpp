#include "server/staged_upload.hpp"

#include <deque>

#include "io/output.hpp"
#include "server/json.hpp"

namespace listreader::server {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t kMaxUploadBytes = std::uint64_t{4} << 30;
constexpr std::size_t kMaxListBytes = 8 << 20;

fs::path path_inside(const fs::path& folder, const std::string& name) {
  const fs::path relative = fs::path(name).lexically_normal();
  if (relative.is_absolute() || !relative.has_filename() || relative == "." ||
      *relative.begin() == "..") {
    throw Refusal(400, "'{}' cannot be the name of an uploaded file; rename it", name);
  }
  return folder / relative;
}

class UploadUnpacker final : public io::Sink {
 public:
  explicit UploadUnpacker(StagedUpload& staged) : staged_(staged) {}

  void write(std::string_view bytes) override {
    if (staged_.upload.path.empty()) {
      const std::size_t line_end = bytes.find('\n');
      list_ += bytes.substr(0, line_end);
      if (list_.size() > kMaxListBytes) {
        throw Refusal(413, "there are too many files; put them in a zip file");
      }
      if (line_end == std::string_view::npos) return;
      read_list(Message::parse(list_));
      bytes.remove_prefix(line_end + 1);
    }
    write_files(bytes);
  }

  void finish() const {
    if (staged_.upload.path.empty() || !awaited_.empty()) {
      throw Refusal(400, "the upload is incomplete; try again");
    }
  }

 private:
  struct Awaited {
    fs::path file;
    std::uint64_t bytes = 0;  // still to come
  };

  void read_list(const Message& list) {
    app::Upload& upload = staged_.upload;
    upload.folder = path_inside(fs::canonical(staged_.scratch.path()), list.text("folder"));
    for (const Message& file : list.objects("files")) {
      awaited_.push_back({path_inside(upload.folder, file.text("name")),
                          static_cast<std::uint64_t>(file.number("size"))});
    }
    if (awaited_.empty()) throw Refusal(400, "there is no file to add; choose one");
    upload.path = awaited_.size() == 1 ? awaited_.front().file : upload.folder;
    upload.may_replace = list.flag("replace");
    upload.options.name = list.text("name");
    if (!list.text("series").empty()) upload.options.series = list.text("series");
    upload.options.metadata.language = list.text("language");
    upload.options.reading = {.encoding = list.text("encoding"), .language = list.text("language")};
  }

  void write_files(std::string_view bytes) {
    for (; !awaited_.empty(); awaited_.pop_front()) {
      Awaited& next = awaited_.front();
      if (!output_) {
        std::error_code ignored;  // opening the file will say what is wrong
        fs::create_directories(next.file.parent_path(), ignored);
        output_ = std::make_unique<io::Output>(next.file);
      }
      const std::string_view part = bytes.substr(0, next.bytes);
      output_->write(part);
      bytes.remove_prefix(part.size());
      next.bytes -= part.size();
      if (next.bytes > 0) return;
      std::exchange(output_, nullptr)->commit();
    }
    if (!bytes.empty()) throw Refusal(400, "the upload is longer than its files; try again");
  }

  StagedUpload& staged_;
  std::string list_;
  std::deque<Awaited> awaited_;
  std::unique_ptr<io::Output> output_;
};

}  // namespace

std::string StagedUpload::in_users_terms(std::string message) const {
  for (const fs::path& folder : {upload.folder, upload.folder.parent_path()}) {
    const std::string prefix = folder.string() + '/';
    for (auto at = message.find(prefix); at != std::string::npos; at = message.find(prefix, at)) {
      message.erase(at, prefix.size());
    }
  }
  return message;
}

std::shared_ptr<const StagedUpload> receive_upload(const Request& request) {
  auto staged = std::make_shared<StagedUpload>();
  UploadUnpacker unpacker(*staged);
  request.read_body(unpacker, kMaxUploadBytes);
  unpacker.finish();
  return staged;
}

}  // namespace listreader::server
