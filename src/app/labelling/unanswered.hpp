#pragma once

#include "app/questions.hpp"
#include "entries/assemble.hpp"

namespace listreader::app {

/// `assembler` has all that the book gives as it is now.
Unanswered find_unanswered(const OpenBook& book, const entries::Assembler& assembler);

}  // namespace listreader::app
