// The programs that read PDFs and images.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "io/subprocess.hpp"

namespace listreader::ingest {

/// What a program prints. If it fails, that is the fault of the file that messages call `name`.
std::string output_of(const io::Command& command, std::string_view name);

/// The same for one of Poppler's programs.
std::string poppler_output(std::vector<std::string> arguments, std::string_view name);

/// The visible part of one page of a PDF as an image, with `pixels` on its longer side. `kind` is
/// an option of pdftoppm, such as -png.
std::string render_pdf_page(const std::filesystem::path& file, int page, int pixels,
                            const std::string& kind, std::string_view name);

}  // namespace listreader::ingest
