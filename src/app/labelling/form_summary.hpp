#pragma once

#include <string>

#include "app/forms.hpp"

namespace listreader::app {

/// For the history, such as "added Person.Age to the form".
std::string summarize_revision(const form::Form& before, const form::Form& after,
                               const Moves& moves);

}  // namespace listreader::app
