#pragma once

#include <sord/sord.h>

#include <array>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "rdf/iri.hpp"

namespace listreader::rdf {

/// A small Turtle document in a Sord model. Results come in the order of the text.
class Graph {
 public:
  using Node = const SordNode*;
  /// Starts the IRIs that the text leaves relative, as it may those of its shapes.
  static constexpr std::string_view kRelativeBase = "https://relative.invalid/";

  Graph(std::string_view turtle, std::string_view file_name);

  /// A null subject or object stands for any.
  std::vector<Node> objects(Node subject, const Iri& predicate) const;
  std::vector<Node> subjects(const Iri& predicate, Node object) const;
  std::vector<Node> instances(const Iri& type) const;
  /// Null if there is none.
  Node object(Node subject, const Iri& predicate) const;
  /// The members of an RDF list.
  std::vector<Node> members(Node list) const;

  /// Empty for null.
  static std::string text(Node node);
  static bool is_iri(Node node) { return node != nullptr && sord_node_get_type(node) == SORD_URI; }
  const std::map<std::string, std::string>& prefixes() const { return prefixes_; }

 private:
  using Triple = std::array<Node, 3>;
  Node node(const Iri& iri) const;
  std::vector<Node> search(Triple pattern, SordQuadIndex wanted) const;
  Node keep(SordNode* node) const;

  std::unique_ptr<SordWorld, void (*)(SordWorld*)> world_;
  mutable std::map<Node, std::shared_ptr<SordNode>> nodes_;  // one reference to each
  std::unique_ptr<SordModel, void (*)(SordModel*)> model_;
  std::map<Triple, std::size_t> places_;
  std::map<std::string, std::string> prefixes_;
};

}  // namespace listreader::rdf
