#pragma once

#include <cstddef>
#include <string_view>

namespace listreader::io {

/// How deeply the brackets of JSON nest, to check before it is parsed. The parser's own callback
/// could tell, but makes it quadratic in the length of a list of objects.
std::size_t json_depth(std::string_view json);

}  // namespace listreader::io
