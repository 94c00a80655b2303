// Who a form's records are about: which objects are people, how they are related, and which events
// of their lives the fields describe. It follows from their classes and properties, or else from
// their names in any of the languages.
#pragma once

#include <cstdint>

#include "form/form.hpp"

namespace listreader::form {

/// Of a record type or a group: it has a person's name, and no class that says it is something
/// else.
bool is_person(const Node& node);

/// What a person within a record is to the one who holds it.
enum class Kin : std::uint8_t { none, father, mother, spouse };
Kin kin_of(const Node& node);

/// Of which a field gives the date or the place.
enum class Event : std::uint8_t { none, birth, baptism, marriage, death, burial };
Event event_of(const Node& node);

}  // namespace listreader::form
