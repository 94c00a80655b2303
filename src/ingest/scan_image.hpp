#pragma once

#include <string>

#include "text/page.hpp"

namespace listreader::ingest {

struct Image {
  std::string bytes;
  std::string media_type;  // image/png or image/jpeg
};

/// Whether a scan is on the web, for the browser to fetch. ListReader itself fetches nothing.
bool is_remote(const text::Scan& scan);

/// A local scan as a browser can show it: PNG and JPEG as they are; a PDF's leaf, TIFF, JPEG 2000
/// and others converted. A file that is not an image is refused. The image covers the whole page,
/// at any scale.
Image scan_image(const text::Scan& scan);

}  // namespace listreader::ingest
