#pragma once

#include "ingest/xml.hpp"

namespace listreader::ingest {

/// Gives the events of parse_xml() for hOCR that is not well-formed, with each page as a document
/// of its own, and with the attributes class, id and title.
void parse_hocr_as_html(const Input& input, XmlHandler& handler);

}  // namespace listreader::ingest
