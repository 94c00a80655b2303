// The namespaces that we write. A term is, for example, kProv / "wasDerivedFrom".
#pragma once

#include "rdf/iri.hpp"

namespace listreader::rdf {

inline const Iri kDcterms{"http://purl.org/dc/terms/"};
inline const Iri kLr{"urn:listreader:vocabulary#"};  // ontologies/listreader.ttl
inline const Iri kOa{"http://www.w3.org/ns/oa#"};
inline const Iri kOwl{"http://www.w3.org/2002/07/owl#"};
inline const Iri kPico{"https://personsincontext.org/model#"};
inline const Iri kProv{"http://www.w3.org/ns/prov#"};
inline const Iri kRdf{"http://www.w3.org/1999/02/22-rdf-syntax-ns#"};
inline const Iri kRdfs{"http://www.w3.org/2000/01/rdf-schema#"};
inline const Iri kSchema{"https://schema.org/"};
inline const Iri kSh{"http://www.w3.org/ns/shacl#"};
inline const Iri kSkos{"http://www.w3.org/2004/02/skos/core#"};
inline const Iri kVoid{"http://rdfs.org/ns/void#"};
inline const Iri kXsd{"http://www.w3.org/2001/XMLSchema#"};

inline const Iri kType = kRdf / "type";
inline const Iri kLabel = kRdfs / "label";
inline const Iri kHasAge = kPico / "hasAge";  // which takes a decimal, and no integer

}  // namespace listreader::rdf
