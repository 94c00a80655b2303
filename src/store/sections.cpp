#include "store/sections.hpp"

namespace listreader::store {

std::vector<Section> load_sections(Transaction& transaction, const std::string& book) {
  return transaction
      .query(
          "SELECT page, start_offset, title, excluded, record_type, corrected FROM sections "
          "WHERE book = $1 ORDER BY page, start_offset",
          book)
      .collect<Section>([](Section& section, auto read) {
        read(section.start.page, section.start.offset, section.title, section.excluded,
             section.record_type, section.corrected);
      });
}

void replace_sections(Transaction& transaction, const std::string& book,
                      std::span<const Section> sections) {
  transaction.query("DELETE FROM sections WHERE book = $1", book);
  Copy copy(transaction, "sections",
            "book, page, start_offset, title, excluded, record_type, corrected");
  for (const Section& section : sections) {
    copy.row(book, section.start.page, section.start.offset, section.title, section.excluded,
             or_null(section.record_type), section.corrected);
  }
  copy.finish();
}

}  // namespace listreader::store
