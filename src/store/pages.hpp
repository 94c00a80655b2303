#pragma once

#include <span>
#include <string>
#include <vector>

#include "store/connection.hpp"
#include "text/page.hpp"

namespace listreader::store {

/// How much of each page to load. Boxes are several times the size of the text.
enum class PageDetail {
  outline,  // size, unit, scan and printed number
  text,     // also the text and the indents
  boxes,    // all of it
};

/// The pages of the given ascending numbers, or all of them.
std::vector<text::Page> load_pages(Transaction& transaction, const std::string& book,
                                   PageDetail detail, const std::vector<int>& numbers = {});

void replace_pages(Transaction& transaction, const std::string& book,
                   std::span<const text::Page> pages);

/// Copies the book's pages, before a text without scans takes their place.
void set_scanned_pages_aside(Transaction& transaction, const std::string& book);
/// Those, with their boxes; or none.
std::vector<text::Page> load_scanned_pages(Transaction& transaction, const std::string& book);
void forget_scanned_pages(Transaction& transaction, const std::string& book);

/// The number that each page bears, up to the last that bears one.
std::vector<std::string> printed_numbers(Transaction& transaction, const std::string& book);

}  // namespace listreader::store
