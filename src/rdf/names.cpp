#include "rdf/names.hpp"

#include "io/error.hpp"

namespace listreader::rdf {

Names::Names(std::string_view base) : base_(Iri(base) / "") {
  const std::string& text = base_.text();
  if (text.find("/./") != std::string::npos || text.find("/../") != std::string::npos) {
    throw io::Error("{}: parsers rewrite the steps . and .. of an IRI; give a base without", text);
  }
}

}  // namespace listreader::rdf
