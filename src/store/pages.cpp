#include "store/pages.hpp"

namespace listreader::store {
namespace {

// A page's boxes and indents as the table's four arrays.
struct Layout {
  std::vector<int> box_offsets;
  std::vector<float> box_edges;
  std::vector<int> indent_offsets;
  std::vector<float> indent_ems;
};

Layout layout_of(const text::Page& page) {
  Layout layout;
  for (const auto& [start, end, box] : page.boxes) {
    layout.box_offsets.insert(layout.box_offsets.end(), {start, end});
    layout.box_edges.insert(layout.box_edges.end(), {box.left, box.top, box.right, box.bottom});
  }
  for (const text::Indent& indent : page.indents) {
    layout.indent_offsets.push_back(indent.line_start);
    layout.indent_ems.push_back(indent.ems);
  }
  return layout;
}

void apply_layout(const Layout& layout, text::Page& page) {
  page.boxes.resize(std::min(layout.box_offsets.size() / 2, layout.box_edges.size() / 4));
  for (std::size_t at = 0; at < page.boxes.size(); ++at) {
    const int* offsets = &layout.box_offsets[2 * at];
    const float* edges = &layout.box_edges[4 * at];
    page.boxes[at] = {offsets[0], offsets[1], {edges[0], edges[1], edges[2], edges[3]}};
  }
  page.indents.resize(std::min(layout.indent_offsets.size(), layout.indent_ems.size()));
  for (std::size_t at = 0; at < page.indents.size(); ++at) {
    page.indents[at] = {layout.indent_offsets[at], layout.indent_ems[at]};
  }
}

std::vector<text::Page> select_pages(Transaction& transaction, std::string_view table,
                                     const std::string& book, PageDetail detail,
                                     const std::vector<int>& numbers) {
  const std::string sql = fmt::format(
      "SELECT width, height, unit, scan, scan_leaf, printed_number, {}, {} FROM {} "
      "WHERE book = $1 AND ($2::integer[] = '{{}}' OR page = ANY ($2)) ORDER BY page",
      detail >= PageDetail::text ? "text, indent_offsets, indent_ems" : "NULL, NULL, NULL",
      detail >= PageDetail::boxes ? "box_offsets, box_edges" : "NULL, NULL", table);
  return transaction.query(sql, book, numbers).collect<text::Page>([](text::Page& page, auto read) {
    Layout layout;
    read(page.width, page.height, page.unit, page.scan.location, page.scan.leaf,
         page.printed_number, page.text, layout.indent_offsets, layout.indent_ems,
         layout.box_offsets, layout.box_edges);
    apply_layout(layout, page);
  });
}

}  // namespace

std::vector<text::Page> load_pages(Transaction& transaction, const std::string& book,
                                   PageDetail detail, const std::vector<int>& numbers) {
  return select_pages(transaction, "pages", book, detail, numbers);
}

void replace_pages(Transaction& transaction, const std::string& book,
                   std::span<const text::Page> pages) {
  transaction.query("DELETE FROM pages WHERE book = $1", book);
  Copy copy(transaction, "pages",
            "book, page, text, width, height, unit, scan, scan_leaf, box_offsets, box_edges, "
            "indent_offsets, indent_ems, printed_number");
  int number = 0;
  for (const text::Page& page : pages) {
    const Layout layout = layout_of(page);
    copy.row(book, ++number, page.text, or_null(page.width), or_null(page.height),
             or_null(page.unit), or_null(page.scan.location), or_null(page.scan.leaf),
             layout.box_offsets, layout.box_edges, layout.indent_offsets, layout.indent_ems,
             or_null(page.printed_number));
  }
  copy.finish();
}

void set_scanned_pages_aside(Transaction& transaction, const std::string& book) {
  transaction.query("INSERT INTO scanned_pages SELECT * FROM pages WHERE book = $1", book);
}

std::vector<text::Page> load_scanned_pages(Transaction& transaction, const std::string& book) {
  return select_pages(transaction, "scanned_pages", book, PageDetail::boxes, {});
}

void forget_scanned_pages(Transaction& transaction, const std::string& book) {
  transaction.query("DELETE FROM scanned_pages WHERE book = $1", book);
}

std::vector<std::string> printed_numbers(Transaction& transaction, const std::string& book) {
  const Rows rows = transaction.query(
      "SELECT page, printed_number FROM pages WHERE book = $1 AND printed_number <> '' "
      "ORDER BY page",
      book);
  std::vector<std::string> numbers;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::size_t page = 0;
    std::string number;
    rows.read(row, page, number);
    numbers.resize(page);
    numbers.back() = std::move(number);
  }
  return numbers;
}

}  // namespace listreader::store
