// What the names of files and folders say.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace listreader::ingest {

/// Valid, normalized UTF-8 on one line, whatever the bytes.
std::string to_printable(std::string_view bytes);

/// The order in which page2 comes before page10.
bool natural_less(std::string_view one, std::string_view other);

/// A file's name without its extension, and without that of its compression.
std::string stem_of(const std::filesystem::path& file);

/// What the files of one page or book have in common: "p7" for P7.bin.png, p7.alto.xml and
/// p7_djvu.xml.
std::string family_of(const std::filesystem::path& file);

/// What the files of a numbered series have in common: their name without its digits.
std::string name_pattern(const std::filesystem::path& file);

/// The last number in a name.
std::optional<int> last_number_in(std::string_view name);

/// Whether a name has digits, or ends in a Roman numeral as front matter does: "p-iv.txt".
bool has_page_number(const std::filesystem::path& file);

/// The last part of a path or URL, with either kind of slash.
std::string last_part_of(std::string_view reference);

bool is_web_address(std::string_view reference);

/// Hidden and temporary files, metadata, notes and results.
bool is_incidental(const std::filesystem::path& path);

bool has_image_extension(const std::filesystem::path& file);
/// Of a file that can hold a whole book's scans: a PDF or an archive.
bool has_volume_extension(const std::filesystem::path& file);

/// The folders in which exports keep a book's scans, and its transcriptions: "images", "alto".
bool is_scan_folder(const std::filesystem::path& folder);
bool is_text_folder(const std::filesystem::path& folder);

}  // namespace listreader::ingest
