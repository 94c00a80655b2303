// What the headings of a book say of each other, once each has been judged alone.
#pragma once

#include "outline/headings.hpp"

namespace listreader::outline {

/// Revises the probabilities of the headings that are not answered, and finds those that are only
/// the end of one. The entries and headings are in order.
void weigh_in_sequence(const Book& book, std::span<const text::Record* const> entries,
                       std::span<const form::Slot* const> kinds, std::span<Heading> headings);

}  // namespace listreader::outline
