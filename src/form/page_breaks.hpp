#pragma once

#include <string_view>

#include "text/record.hpp"

namespace listreader::form {

/// Makes each field that holds a page break two fields with one label.
void cut_fields_at_page_breaks(text::Record& record, std::u32string_view book);

}  // namespace listreader::form
