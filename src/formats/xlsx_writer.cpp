// A workbook, through libxlsxwriter. Rows go to temporary files as they come, so memory stays flat.
#include <fmt/format.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <cctype>

#include "formats/table.hpp"
#include "formats/writers.hpp"
#include "io/error.hpp"
#include "io/files.hpp"

namespace listreader::formats {
namespace {

/// A cell's text, with nothing in it that the library or a spreadsheet would take for markup.
void escape_for_sheet(std::string_view text, std::string& out) {
  out.clear();
  for (; !text.empty(); text.remove_prefix(1)) {
    if (static_cast<unsigned char>(text[0]) < ' ') {
      out += ' ';
    } else if (text.starts_with("_x") && text.size() > 6 && text[6] == '_' &&
               std::ranges::all_of(text.substr(2, 4),
                                   [](unsigned char byte) { return std::isxdigit(byte) != 0; })) {
      out += "_x005F_";
    } else if (text.starts_with("\uFFFE") || text.starts_with("\uFFFF")) {
      out += "\uFFFD";
      text.remove_prefix(2);
    } else {
      out += text[0];
    }
  }
  if (out.starts_with("<r>") && out.ends_with("</r>")) out.replace(0, 1, "_x003C_");
}

class XlsxWriter final : public VolumeWriter {
 public:
  XlsxWriter(io::Sink& sink, const Contents& contents, std::uint32_t sheet_rows)
      : sink_(sink), table_(contents), sheet_rows_(sheet_rows) {
    if (table_.columns().size() > LXW_COL_MAX) {
      throw io::Error("the table has {} columns, and a sheet holds {}; export it as CSV",
                      table_.columns().size(), LXW_COL_MAX);
    }
    std::string folder = folder_.path();
    lxw_workbook_options options{.constant_memory = 1, .tmpdir = folder.data()};
    workbook_.reset(workbook_new_opt(file().c_str(), &options));
    if (!workbook_) throw std::bad_alloc();
    lxw_doc_properties properties{.created = 1};  // not the clock's time, so that results repeat
    check(workbook_set_properties(workbook_.get(), &properties));
    bold_ = workbook_add_format(workbook_.get());
    format_set_bold(bold_);
    text_ = workbook_add_format(workbook_.get());
    format_set_num_format(text_, "@");  // so that it stays text when it is edited
    add_sheet();
  }

  void write(const entries::Entry& entry) override {
    if (++row_ == sheet_rows_) {
      add_sheet();
      row_ = 1;
    }
    const std::span<const std::string> cells = table_.row(entry, volume());
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (cells[column].empty()) continue;
      const lxw_error error = put(column, cells[column]);
      if (error == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED) {
        throw io::Error("{}, page {}: a record is too long for a sheet's cell; export it as CSV",
                        volume().name, entry.span.start.page);
      }
      check(error);
    }
  }

  void finish() override {
    check(workbook_close(workbook_.release()));
    io::read_blocks(file(), [&](std::string_view block) { sink_.write(block); });
  }

 private:
  std::filesystem::path file() const { return folder_.path() / "records.xlsx"; }

  void check(lxw_error error) const {
    if (error == LXW_NO_ERROR) return;
    throw io::Error("writing the workbook in {}: {}", folder_.path().string(), lxw_strerror(error));
  }

  void add_sheet() {
    const std::string name = ++sheets_ == 1 ? "Records" : fmt::format("Records {}", sheets_);
    sheet_ = workbook_add_worksheet(workbook_.get(), name.c_str());
    if (sheet_ == nullptr) check(LXW_ERROR_CREATING_TMPFILE);
    worksheet_freeze_panes(sheet_, 1, 0);
    lxw_col_t at = 0;
    for (const Table::Column& column : table_.columns()) {
      const std::size_t width = column.name == "text" ? 60 : std::max(column.name.size() + 2, 10UL);
      check(worksheet_set_column(sheet_, at, at, static_cast<double>(width), nullptr));
      check(worksheet_write_string(sheet_, 0, at++, column.name.c_str(), bold_));
    }
  }

  lxw_error put(std::size_t column, const std::string& cell) {
    const auto at = static_cast<lxw_col_t>(column);
    if (table_.columns()[column].is_number) {
      return worksheet_write_number(sheet_, row_, at, std::stod(cell), nullptr);
    }
    escape_for_sheet(cell, escaped_);
    return worksheet_write_string(sheet_, row_, at, escaped_.c_str(), text_);
  }

  io::Sink& sink_;
  Table table_;
  std::uint32_t sheet_rows_;
  io::TemporaryFolder folder_;
  // Only closing it closes its temporary files too.
  std::unique_ptr<lxw_workbook, lxw_error (*)(lxw_workbook*)> workbook_{nullptr, workbook_close};
  lxw_format* bold_ = nullptr;
  lxw_format* text_ = nullptr;
  lxw_worksheet* sheet_ = nullptr;
  int sheets_ = 0;
  lxw_row_t row_ = 0;  // the last that was written
  std::string escaped_;
};

}  // namespace

std::unique_ptr<VolumeWriter> xlsx_writer(io::Sink& sink, const Contents& contents,
                                          std::uint32_t sheet_rows) {
  return std::make_unique<XlsxWriter>(sink, contents, sheet_rows);
}

}  // namespace listreader::formats
