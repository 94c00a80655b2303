#include "ingest/formats/readers.hpp"

#include <utility>

#include "ingest/page/columns.hpp"
#include "io/error.hpp"

namespace listreader::ingest {

void check_page_count(const Input& input, std::size_t pages) {
  if (pages > kMaxPages) throw io::Error("{}: more than {} pages; split it", input.name, kMaxPages);
}

void Leaves::add(Sheet sheet) {
  sheet.lines = in_columns(std::move(sheet.lines));
  add(to_leaf(std::move(sheet)));
}

void Leaves::add(Leaf leaf) {
  check_text_size(input_, text_bytes_ += leaf.page.text.size());
  leaves_.push_back(std::move(leaf));
  check_page_count(input_, leaves_.size());
}

std::vector<Leaf> Leaves::take() {
  if (leaves_.empty()) throw io::Error("{}: there is no page in it; export it again", input_.name);
  return std::move(leaves_);
}

}  // namespace listreader::ingest
