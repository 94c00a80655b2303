#pragma once

#include <string>

#include "app/open_book.hpp"
#include "store/books.hpp"

namespace listreader::app {

/// All that the book's analysis depends on.
std::string analysis_key(const store::Book& book);

/// From the cache, or else induced, stored and labelled.
hmm::Analysis load_or_induce(const OpenBook& book);

/// For a locked book whose new run this is. It labels the semantic IDs of its stored templates by
/// its answers or, if none of them has a field, by the run. It never induces. So if the cache lacks
/// the analysis, the labels stay, unless the user's work has changed and they may no longer hold.
void relabel_stored_templates(store::Transaction& transaction, const OpenBook& book,
                              const entries::Assembler& run, bool has_work_changed);

}  // namespace listreader::app
