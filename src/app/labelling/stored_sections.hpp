// Between sections as they are stored, by their starts, and as they lie in a document.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "store/history.hpp"
#include "store/sections.hpp"
#include "text/document.hpp"
#include "text/record.hpp"

namespace listreader::app {

std::vector<text::Section> place_sections(std::span<const store::Section> stored,
                                          const text::Document& document);

/// Stores the book's sections: those that the user has decided on, and those that are found in any
/// part of the text that the user had not seen by then.
void derive_sections(store::Transaction& transaction, const std::string& book,
                     const text::Document& document);

/// The decisions that start today's sections, by their places. None until the user corrects one.
std::map<text::Position, store::Decision> section_decisions(store::Transaction& transaction,
                                                            const std::string& book);

/// As formats::SectionDetail has it.
double order_of(const store::Decision& section);
/// A number between this one and that of the next section, which today's text may lack.
double order_after(store::Transaction& transaction, const std::string& book, double order);

}  // namespace listreader::app
