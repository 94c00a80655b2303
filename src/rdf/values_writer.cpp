#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "io/digest.hpp"
#include "rdf/objects.hpp"
#include "rdf/series_writers.hpp"
#include "rdf/vocabulary.hpp"

namespace listreader::rdf {
namespace {

using formats::StandardForm;

/// lr:standardGivenName, for the kind given_name.
Iri standard_property(std::string_view kind) {
  std::string name = "standard";
  bool starts_word = true;
  for (const char letter : kind) {
    if (letter != '_') name += starts_word ? static_cast<char>(letter - 'a' + 'A') : letter;
    starts_word = letter == '_';
  }
  return kLr / name;
}

/// Stores limit the length of an IRI, and a misread value can be a whole paragraph.
Iri named_below(const Iri& holder, std::string_view name) {
  constexpr std::size_t kLongestName = 120;
  return name.size() <= kLongestName ? holder / name : holder / io::Digest().add(name).hex();
}

class ValuesWriter final : public formats::VolumeWriter {
 public:
  ValuesWriter(io::Sink& sink, std::string_view series, const form::Form& form,
               const ExportOptions& options)
      : names_(options.names),
        series_(names_.series(series)),
        mapping_(form, names_),
        triples_(sink, options.syntax, names_.values_graph(series),
                 {{"lr", kLr}, {"skos", kSkos}, {"dcterms", kDcterms}}),
        book_(series_),
        objects_(triples_, mapping_, book_) {}

  void begin(const formats::Volume& next) override {
    VolumeWriter::begin(next);
    book_ = names_.book(next.name);
  }

  void write(const entries::Entry& entry) override {
    std::vector<std::pair<const Iri*, const Concept*>> said;
    for (const FieldUse& use : objects_.describe(entry, book_ / entry.key)) {
      const StandardForm* standard = volume().standard_form(*use.field);
      if (standard == nullptr || use.subject == nullptr) continue;
      const std::pair statement(use.subject, &concept_of(*standard));
      if (std::ranges::count(said, statement) > 0) continue;
      said.push_back(statement);
      triples_.add(*use.subject, statement.second->property, statement.second->iri);
    }
  }

  void finish() override {
    for (const auto& [kind, concepts] : concepts_) {
      const Iri scheme = series_ / kind;
      triples_.add(scheme, kType, kSkos / "ConceptScheme");
      triples_.add(scheme, kDcterms / "isPartOf", series_);
      for (const auto& [name, value] : concepts) write_concept(scheme, name, value);
    }
    triples_.finish();
  }

 private:
  struct Concept {
    Iri iri;
    Iri property;
    std::map<std::string_view, const StandardForm*> spellings;
  };

  const Concept& concept_of(const StandardForm& standard) {
    const Concept*& known = met_[&standard];
    if (known != nullptr) return *known;
    Concept made{named_below(series_ / standard.kind, standard.name),
                 standard_property(standard.kind)};
    Concept& value = concepts_[standard.kind].emplace(standard.name, std::move(made)).first->second;
    value.spellings[standard.spelling] = &standard;
    known = &value;
    return value;
  }

  void write_concept(const Iri& scheme, std::string_view name, const Concept& value) {
    triples_.add(value.iri, kType, kSkos / "Concept");
    triples_.add(value.iri, kSkos / "inScheme", scheme);
    triples_.add_text(value.iri, kSkos / "prefLabel", name);
    std::set<Iri> authorities;
    for (const auto& [spelling, standard] : value.spellings) {
      if (spelling != name) triples_.add_text(value.iri, kSkos / "altLabel", spelling);
      triples_.add(value.iri, kLr / "spelling", named_below(value.iri, spelling));
      if (const auto authority = Iri::parse(standard->authority)) authorities.insert(*authority);
    }
    for (const Iri& authority : authorities)
      triples_.add(value.iri, kSkos / "exactMatch", authority);
    for (const auto& [spelling, standard] : value.spellings) {
      const Iri node = named_below(value.iri, spelling);
      triples_.add_text(node, kLr / "value", spelling);
      triples_.add_decimal(node, kLr / "confidence", standard->confidence);
      if (standard->decided) triples_.add_boolean(node, kLr / "answered", true);
    }
  }

  Names names_;
  Iri series_;
  Mapping mapping_;
  TripleWriter triples_;
  Iri book_;
  ObjectWriter objects_;
  std::map<std::string_view, std::map<std::string_view, Concept>> concepts_;  // by kind and name
  std::unordered_map<const StandardForm*, const Concept*> met_;
};

}  // namespace

std::unique_ptr<formats::VolumeWriter> values_writer(io::Sink& sink, std::string_view series,
                                                     const form::Form& form,
                                                     const ExportOptions& options) {
  return std::make_unique<ValuesWriter>(sink, series, form, options);
}

}  // namespace listreader::rdf
