#pragma once

#include <optional>

#include "rdf/book_writer.hpp"
#include "store/runs.hpp"

namespace listreader::app {

/// None while a verdict waits to be given again.
std::optional<rdf::Audit> citable_audit(store::Transaction& transaction, const store::Book& book,
                                        const store::Run& run);

rdf::Names load_names(store::Transaction& transaction);

}  // namespace listreader::app
