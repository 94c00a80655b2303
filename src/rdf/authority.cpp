#include "rdf/authority.hpp"

#include <unordered_set>

#include "io/error.hpp"
#include "rdf/graph.hpp"
#include "rdf/vocabulary.hpp"

namespace listreader::rdf {

std::vector<standards::AuthorityName> read_skos(std::string_view turtle,
                                                std::string_view file_name) {
  const Graph graph(turtle, file_name);
  std::unordered_set<Graph::Node> seen;
  for (const char* type : {"ConceptScheme", "Collection", "OrderedCollection"}) {
    for (const Graph::Node other : graph.instances(kSkos / type)) seen.insert(other);
  }
  std::vector<standards::AuthorityName> authority;
  for (const Graph::Node subject : graph.subjects(kSkos / "prefLabel", nullptr)) {
    if (!seen.insert(subject).second) continue;
    standards::AuthorityName& entry = authority.emplace_back();
    const std::string iri = Graph::text(subject);
    if (Graph::is_iri(subject) && !iri.starts_with(Graph::kRelativeBase)) entry.iri = iri;
    for (const char* property : {"prefLabel", "altLabel", "hiddenLabel"}) {
      for (const Graph::Node label : graph.objects(subject, kSkos / property)) {
        (entry.name.empty() ? entry.name : entry.other_names.emplace_back()) = Graph::text(label);
      }
    }
  }
  if (authority.empty()) {
    throw io::Error("{}: no concept in it has a skos:prefLabel; give each one", file_name);
  }
  return authority;
}

}  // namespace listreader::rdf
