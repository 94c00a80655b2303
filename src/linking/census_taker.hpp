// From a book's entries to its mentions, by the roles in its form (form/lives.hpp).
#pragma once

#include <memory>

#include "entries/entry.hpp"
#include "form/form.hpp"
#include "linking/mention.hpp"

namespace listreader::linking {

/// Adds one volume to a census. Both that and the form must outlive it.
std::unique_ptr<entries::EntryWriter> census_taker(Census& census, const form::Form& form,
                                                   const std::string& book,
                                                   std::optional<int> year);

}  // namespace listreader::linking
