#include "formats/buffered_writer.hpp"
#include "formats/table.hpp"
#include "formats/writers.hpp"
#include "io/csv.hpp"

namespace listreader::formats {
namespace {

class CsvWriter final : public BufferedWriter {
 public:
  CsvWriter(io::Sink& sink, const Contents& contents) : BufferedWriter(sink), table_(contents) {
    for (const Table::Column& column : table_.columns()) io::put_cell(buffer(), column.name);
    buffer().back() = '\n';
  }

 private:
  void append(const entries::Entry& entry, std::string& out) override {
    for (const std::string& cell : table_.row(entry, volume())) {
      if (cell.empty()) {
        out += ',';  // as most are
      } else {
        io::put_cell(out, cell);
      }
    }
    out.back() = '\n';
  }

  Table table_;
};

}  // namespace

std::unique_ptr<VolumeWriter> csv_writer(io::Sink& sink, const Contents& contents) {
  return std::make_unique<CsvWriter>(sink, contents);
}

}  // namespace listreader::formats
