#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList move_spelling_rules();

/// For a legal move that is not written as `standard`.
void check_move_spelling(const MoveSite& site, const Reading& reading, San standard, const chess::Position& after,
                         Reporter& reporter);

}  // namespace pgnlint::rules
