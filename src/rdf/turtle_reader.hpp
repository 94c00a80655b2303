#pragma once

#include <serd/serd.h>

#include <functional>
#include <istream>
#include <string_view>

namespace listreader::rdf {

/// A statement as Serd reads it. Its IRIs may be prefixed or relative: `environment` expands them.
struct RawStatement {
  SerdEnv* environment;
  const SerdNode* subject;
  const SerdNode* predicate;
  const SerdNode* object;
  const SerdNode* datatype;
  const SerdNode* language;
};

/// Streams Turtle or N-Triples, strictly. An error gives `name` and the line.
void read_turtle(std::istream& input, std::string_view name,
                 const std::function<void(const RawStatement&)>& take);

}  // namespace listreader::rdf
