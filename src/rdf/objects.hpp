// Writes an entry's tree of objects as triples, in the terms of its form's mapping.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "entries/object_tree.hpp"
#include "rdf/mapping.hpp"
#include "rdf/triple_writer.hpp"

namespace listreader::rdf {

/// What a field says something of.
struct FieldUse {
  const entries::EntryField* field = nullptr;
  bool inherited = false;
  const Iri* subject = nullptr;  // null in a heading
  const Iri* property = nullptr;
};

/// The IRI of the object at a label such as Person.Spouse[2], in the record that describes `topic`.
/// Of a record with several topics, only the first has that IRI itself.
Iri object_iri(Iri topic, std::string_view label, bool is_of_first_topic);

class ObjectWriter {
 public:
  ObjectWriter(TripleWriter& triples, Mapping& mapping, Iri book);

  /// Writes the entry's objects, the first of them as `topic`, and links each to `record`.
  /// The result lasts until the next call, and keeps the pieces of each label together.
  std::span<const FieldUse> write(const entries::Entry& entry, const Iri& topic, const Iri& record);

  /// Gives the same result, and writes nothing.
  std::span<const FieldUse> describe(const entries::Entry& entry, const Iri& topic);

 private:
  struct Statement {
    const Iri* predicate;
    const Iri* object;  // null for a literal
    std::string_view lexical;
    std::string_view datatype;  // in XML Schema; empty for text
  };
  struct Object {
    Iri iri;
    const Kind* kind;
    Object* holder;  // the object whose field or relation this is
    std::vector<Object*> relations;
    std::vector<Statement> statements;
  };

  const Term& term_of(const entries::Object& object) const {
    return mapping_.terms()[object.order];
  }
  void add_topic(const entries::Object& source, const entries::Entry& entry, const Iri& topic);
  Object& add_object(Iri iri, const Kind& kind, Object* holder);
  Object& relation_of(Object& object, const Kind& kind);
  void fill(Object& object, const entries::Object& source);
  void add_field(Object& object, const entries::Object& field);
  void add_typed(Object& subject, const Term& term, const values::TypedValue& typed);
  void add_uses(const Object& subject, const entries::Object& source);
  static void say(Object& subject, Properties properties, const Statement& statement);
  void flush(Object& object, const Iri& record);

  TripleWriter& triples_;
  const Mapping& mapping_;
  Iri book_;
  const Iri *type_, *derived_from_, *primary_source_, *observation_, *participant_, *listed_under_;
  const Iri* has_age_;
  entries::ObjectTree tree_;

  // Of the current entry:
  std::deque<Object> objects_;
  std::vector<FieldUse> uses_;
  Iri head_;
};

}  // namespace listreader::rdf
