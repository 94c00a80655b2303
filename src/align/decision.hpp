// What the user decided is kept as it was given, in the text of that day. Its place in any other
// text is derived from that alone, so a bad copy in between leaves no trace.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "align/anchor.hpp"

namespace listreader::align {

/// The kinds of decision.
inline constexpr std::string_view kAnswer = "answer";
inline constexpr std::string_view kSection = "section";
inline constexpr std::string_view kVerdict = "verdict";  // of an audit

struct Decision {
  std::string kind;
  std::string text_digest;  // of the text that it was given in; empty if it concerns no place
  text::Span span;          // in that text; an empty one is a border
  AnchoredRecord anchored;
  std::string detail = "{}";  // a JSON object, with whatever else its kind has to say

  friend bool operator==(const Decision&, const Decision&) = default;
};

/// Tells one version of a book's text from others.
std::string digest_of_text(std::span<const text::Page> pages);

/// The text of a digest, if it is still known.
using EarlierTexts = std::function<std::optional<text::Document>(const std::string&)>;

/// Each decision's range and fields in the document, or none. It aligns the document once with each
/// text that the decisions were given in, and looks for the quotes of those whose text is unknown.
std::vector<std::optional<text::Record>> place_decisions(const text::Document& document,
                                                         std::span<const Decision> decisions,
                                                         const EarlierTexts& earlier_texts);

}  // namespace listreader::align
