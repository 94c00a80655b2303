// The tags of the in-line format that are not labels. No label has a hyphen before a letter.
#pragma once

#include <string_view>

namespace listreader::form {

inline constexpr std::string_view kRootTag = "labelled-text";
inline constexpr std::string_view kNoRecordTag = "not-a-record";
/// XML can hold neither a form feed nor most other control characters.
inline constexpr std::string_view kPageBreakTag = "page-break";         // n: the page that follows
inline constexpr std::string_view kCharacterTag = "control-character";  // code: in decimal

}  // namespace listreader::form
