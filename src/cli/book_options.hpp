// Options that several commands share.
#pragma once

#include <initializer_list>
#include <vector>

#include "app/export.hpp"
#include "app/ingestion.hpp"
#include "cli/command.hpp"
#include "cli/invocation.hpp"

namespace listreader::cli {

std::vector<Option> joined(std::initializer_list<std::vector<Option>> groups);

std::vector<Option> metadata_options();
/// `metadata` with whatever the options set; an empty value clears.
text::Metadata metadata_from(const Invocation& invocation, text::Metadata metadata = {});

std::vector<Option> ingest_options();
app::IngestOptions ingest_options_from(const Invocation& invocation);

std::vector<Option> export_options();
app::ExportOptions export_options_from(const Invocation& invocation);

Option series_option();
/// The name in --series or in the one operand. Throws unless just one of them is given.
std::string book_or_series(const Invocation& invocation);

Option method_option();
Option json_option();
Option graph_store_option();

}  // namespace listreader::cli
