#include "induce/sections.hpp"

namespace listreader::induce {

std::vector<text::Section> find_sections(const text::Document& document) {
  return {{.range = document.whole()}};
}

}  // namespace listreader::induce
