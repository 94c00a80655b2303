#include "ingest/formats/programs.hpp"

#include "ingest/names.hpp"
#include "io/error.hpp"
#include "io/strings.hpp"

namespace listreader::ingest {

std::string output_of(const io::Command& command, std::string_view name) {
  io::Outcome outcome = io::run(command);
  if (outcome.status == 0) return std::move(outcome.output);
  const std::string_view errors = io::trim(outcome.errors);
  const bool is_locked = errors.find("password") != std::string_view::npos;
  throw io::Error("{}: {} cannot read it ({}); {}", name, command.arguments.front(),
                  errors.empty() ? fmt::format("status {}", outcome.status)
                                 : to_printable(errors.substr(0, errors.find('\n'))),
                  is_locked ? "save a copy without the password" : "get a whole, undamaged copy");
}

std::string poppler_output(std::vector<std::string> arguments, std::string_view name) {
  return output_of({.arguments = std::move(arguments), .package = "poppler-utils"}, name);
}

std::string render_pdf_page(const std::filesystem::path& file, int page, int pixels,
                            const std::string& kind, std::string_view name) {
  const std::string number = std::to_string(page);
  return poppler_output({"pdftoppm", kind, "-cropbox", "-f", number, "-l", number, "-scale-to",
                         std::to_string(pixels), file},
                        name);
}

}  // namespace listreader::ingest
