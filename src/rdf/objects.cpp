#include "rdf/objects.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include <fmt/format.h>

#include "form/label.hpp"
#include "rdf/vocabulary.hpp"
#include "values/typed_value.hpp"

namespace listreader::rdf {
namespace {

std::string step_name(const std::string& name, int subscript) {
  return subscript == 1 ? name : fmt::format("{}-{}", name, subscript);
}

bool lacks_year(const Term& term, const values::TypedValue& typed) {
  return term.node->type == form::ValueType::date && typed.lexical.starts_with("--");
}

}  // namespace

Iri object_iri(Iri topic, std::string_view label, bool is_of_first_topic) {
  if (is_of_first_topic && label.find('.') == std::string_view::npos) return topic;
  if (!is_of_first_topic) topic = topic.companion("and");
  const std::vector<form::Step> steps = form::parse_label(label);
  for (const form::Step& step : std::span(steps).subspan(is_of_first_topic ? 1 : 0)) {
    topic = topic.part(step_name(step.name, step.subscript));
  }
  return topic;
}

ObjectWriter::ObjectWriter(TripleWriter& triples, Mapping& mapping, Iri book)
    : triples_(triples),
      mapping_(mapping),
      book_(std::move(book)),
      type_(mapping.intern(kType)),
      derived_from_(mapping.intern(kProv / "wasDerivedFrom")),
      primary_source_(mapping.intern(kProv / "hadPrimarySource")),
      observation_(mapping.intern(kPico / "PersonObservation")),
      participant_(mapping.intern(kLr / "participant")),
      listed_under_(mapping.intern(kLr / "listedUnder")),
      has_age_(mapping.intern(kHasAge)),
      tree_(mapping.form()),
      head_(book_) {}

std::span<const FieldUse> ObjectWriter::write(const entries::Entry& entry, const Iri& topic,
                                              const Iri& record) {
  describe(entry, topic);
  for (Object& object : objects_) flush(object, record);
  return uses_;
}

std::span<const FieldUse> ObjectWriter::describe(const entries::Entry& entry, const Iri& topic) {
  objects_.clear();
  uses_.clear();
  const std::span<const entries::Object> topics = tree_.build(entry);
  if (entry.heading) {
    for (const entries::Piece& piece : tree_.pieces())
      uses_.push_back({piece.field, piece.inherited});
    return uses_;
  }
  for (const entries::Object& source : topics) add_topic(source, entry, topic);
  return uses_;
}

void ObjectWriter::add_topic(const entries::Object& source, const entries::Entry& entry,
                             const Iri& topic) {
  const Term& term = term_of(source);
  Object& object = add_object(
      objects_.empty() ? topic
                       : topic.companion("and").part(step_name(term.node->name, source.subscript)),
      *term.kind, nullptr);
  fill(object, source);
  if (entry.parent_key.empty()) return;
  head_ = book_ / entry.parent_key;
  say(object, {listed_under_, term.value.mapped}, {.object = &head_});
}

ObjectWriter::Object& ObjectWriter::add_object(Iri iri, const Kind& kind, Object* holder) {
  Object& object = objects_.emplace_back(Object{std::move(iri), &kind, holder});
  object.statements.reserve(32);
  for (const Iri* type : kind.classes) say(object, {type_}, {.object = type});
  return object;
}

ObjectWriter::Object& ObjectWriter::relation_of(Object& object, const Kind& kind) {
  const auto known = std::ranges::find(object.relations, &kind, &Object::kind);
  if (known != object.relations.end()) return **known;
  Object& relation = add_object(object.iri.part(kind.step), kind, &object);
  object.relations.push_back(&relation);
  say(object, {kind.link}, {.object = &relation.iri});
  for (const Iri* property : {participant_, kind.participant}) {
    if (object.holder != nullptr) say(relation, {property}, {.object = &object.holder->iri});
    say(relation, {property}, {.object = &object.iri});
  }
  return relation;
}

void ObjectWriter::fill(Object& object, const entries::Object& source) {
  add_uses(object, source);
  say(object, term_of(source).text, {.lexical = source.text});
  for (const entries::Object& field : source.fields) add_field(object, field);
}

void ObjectWriter::add_field(Object& object, const entries::Object& field) {
  const Term& term = term_of(field);
  Object& subject = term.holder == object.kind ? object : relation_of(object, *term.holder);
  if (term.kind != nullptr) {
    std::string path = step_name(term.node->name, field.subscript);
    for (const Term* up = term.parent; up->kind == nullptr; up = up->parent) {
      path.insert(0, up->node->name + '.');
    }
    Object& inner = add_object(object.iri.part(path), *term.kind, &object);
    say(subject, term.value, {.object = &inner.iri});
    return fill(inner, field);
  }
  add_uses(subject, field);
  for (const entries::Object& part : field.fields) add_field(object, part);
  const bool is_date = term.node->type == form::ValueType::date;
  if (is_date) say(subject, term.text, {.lexical = field.text});
  for (const values::TypedValue& typed : field.typed.values) add_typed(subject, term, typed);
  if (!is_date) say(subject, term.text, {.lexical = field.text});
}

/// Other vocabularies are stricter than a form's own terms.
void ObjectWriter::add_typed(Object& subject, const Term& term, const values::TypedValue& typed) {
  Properties properties = term.properties_of(typed.aspect);
  if (properties.mapped == has_age_ && typed.datatype == "integer") {
    say(subject, {has_age_}, {.lexical = typed.lexical, .datatype = "decimal"});
    properties.mapped = nullptr;
  } else if (properties.mapped != nullptr && lacks_year(term, typed) &&
             properties.mapped->text().starts_with(kSchema.text())) {
    properties.mapped = nullptr;
  }
  say(subject, properties, {.lexical = typed.lexical, .datatype = typed.datatype});
}

void ObjectWriter::add_uses(const Object& subject, const entries::Object& source) {
  for (const entries::Piece& piece : source.pieces) {
    uses_.push_back({piece.field, piece.inherited, &subject.iri, term_of(source).text.own});
  }
}

void ObjectWriter::say(Object& subject, Properties properties, const Statement& statement) {
  if (statement.object == nullptr && statement.lexical.empty()) return;
  for (const Iri* predicate : {properties.own, properties.mapped}) {
    if (predicate != nullptr) subject.statements.emplace_back(statement).predicate = predicate;
  }
}

void ObjectWriter::flush(Object& object, const Iri& record) {
  say(object, {derived_from_}, {.object = &record});
  if (std::ranges::count(object.kind->classes, observation_) > 0) {
    say(object, {primary_source_}, {.object = &book_});
  }
  std::vector<Statement>& statements = object.statements;
  const auto key = [&](std::size_t index) {
    const Statement& one = statements[index];
    return std::tie(one.predicate, one.object, one.lexical, one.datatype);
  };
  std::vector<std::size_t> order(statements.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, key);
  for (std::size_t at = order.size(); at-- > 1;) {
    if (key(order[at]) == key(order[at - 1])) statements[order[at]].predicate = nullptr;
  }
  for (const auto& [predicate, target, lexical, datatype] : statements) {
    if (predicate == nullptr) continue;
    if (target != nullptr) {
      triples_.add(object.iri, *predicate, *target);
    } else if (datatype.empty()) {
      triples_.add_text(object.iri, *predicate, lexical);
    } else if (datatype == "integer") {
      triples_.add_integer(object.iri, *predicate, std::stoll(std::string(lexical)));
    } else if (datatype == "decimal") {
      triples_.add_decimal(object.iri, *predicate, std::stod(std::string(lexical)));
    } else {
      triples_.add_typed(object.iri, *predicate, lexical, kXsd / datatype);
    }
  }
}

}  // namespace listreader::rdf
