#include "rdf/graph.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "io/error.hpp"
#include "rdf/serd_text.hpp"
#include "rdf/turtle_reader.hpp"
#include "rdf/vocabulary.hpp"

namespace listreader::rdf {
namespace {

SerdStatus note_prefix(void* prefixes, const SerdNode* name, const SerdNode* start) {
  static_cast<std::map<std::string, std::string>*>(prefixes)->emplace(text_of(*name),
                                                                      text_of(*start));
  return SERD_SUCCESS;
}

}  // namespace

Graph::Graph(std::string_view turtle, std::string_view file_name)
    : world_(sord_world_new(), sord_world_free),
      model_(sord_new(world_.get(), SORD_SPO | SORD_POS, false), sord_free) {
  std::istringstream input(fmt::format("@base <{}> . {}", kRelativeBase, turtle));
  read_turtle(input, file_name, [&](const RawStatement& raw) {
    const auto convert = [&](const SerdNode* node, const SerdNode* datatype,
                             const SerdNode* language) {
      SordNode* converted =
          sord_node_from_serd_node(world_.get(), raw.environment, node, datatype, language);
      if (converted == nullptr) {
        throw io::Error("{}: {:?} is no RDF term; correct it", file_name, text_of(*node));
      }
      return keep(converted);
    };
    const SordQuad quad = {convert(raw.subject, nullptr, nullptr),
                           convert(raw.predicate, nullptr, nullptr),
                           convert(raw.object, raw.datatype, raw.language), nullptr};
    if (places_.empty()) serd_env_foreach(raw.environment, note_prefix, &prefixes_);
    sord_add(model_.get(), quad);
    places_.emplace(Triple{quad[0], quad[1], quad[2]}, places_.size());
  });
}

Graph::Node Graph::keep(SordNode* node) const {
  std::shared_ptr<SordNode> reference(
      node, [world = world_.get()](SordNode* held) { sord_node_free(world, held); });
  nodes_.emplace(node, std::move(reference));
  return node;
}

Graph::Node Graph::node(const Iri& iri) const {
  return keep(sord_new_uri(world_.get(), as_bytes(iri.text().c_str())));
}

std::vector<Graph::Node> Graph::search(Triple pattern, SordQuadIndex wanted) const {
  const std::unique_ptr<SordIter, void (*)(SordIter*)> match(
      sord_search(model_.get(), pattern[0], pattern[1], pattern[2], nullptr), sord_iter_free);
  std::map<std::size_t, Node> by_place;
  for (; !sord_iter_end(match.get()); sord_iter_next(match.get())) {
    SordQuad quad;
    sord_iter_get(match.get(), quad);
    by_place.emplace(places_.at({quad[0], quad[1], quad[2]}), quad[wanted]);
  }
  std::vector<Node> found;
  std::set<Node> seen;
  for (const auto& [place, one] : by_place) {
    if (seen.insert(one).second) found.push_back(one);
  }
  return found;
}

std::vector<Graph::Node> Graph::objects(Node subject, const Iri& predicate) const {
  return search({subject, node(predicate), nullptr}, SORD_OBJECT);
}

std::vector<Graph::Node> Graph::subjects(const Iri& predicate, Node object) const {
  return search({nullptr, node(predicate), object}, SORD_SUBJECT);
}

std::vector<Graph::Node> Graph::instances(const Iri& type) const {
  return subjects(kType, node(type));
}

Graph::Node Graph::object(Node subject, const Iri& predicate) const {
  const std::vector<Node> all = objects(subject, predicate);
  return all.empty() ? nullptr : all.front();
}

std::vector<Graph::Node> Graph::members(Node list) const {
  std::vector<Node> found;
  for (std::set<Node> seen; list != nullptr && seen.insert(list).second;
       list = object(list, kRdf / "rest")) {
    if (const Node first = object(list, kRdf / "first")) found.push_back(first);
  }
  return found;
}

std::string Graph::text(Node node) {
  return node == nullptr ? "" : std::string(text_of(*sord_node_to_serd_node(node)));
}

}  // namespace listreader::rdf
