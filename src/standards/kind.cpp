#include "standards/kind.hpp"

#include "io/error.hpp"
#include "text/folding.hpp"

namespace listreader::standards {

std::string_view name_of(Kind kind) {
  constexpr std::array kNames{"street", "place", "occupation", "given_name"};
  return kNames.at(static_cast<std::size_t>(kind));
}

Kind kind_named(std::string_view name) {
  for (const Kind kind : kKinds) {
    if (text::fold_name(name) == text::fold_name(name_of(kind))) return kind;
  }
  throw io::UsageError("'{}' is no kind of value; use street, place, occupation or given_name",
                       name);
}

std::optional<Kind> kind_of(form::Role role) {
  switch (role) {
    case form::Role::street:
    case form::Role::address:
      return Kind::street;
    case form::Role::place:
      return Kind::place;
    case form::Role::occupation:
      return Kind::occupation;
    case form::Role::given_name:
      return Kind::given_name;
    default:
      return std::nullopt;
  }
}

}  // namespace listreader::standards
