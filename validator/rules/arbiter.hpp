#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList arbiter_rules();

/// For a game whose whole main line was replayed.
void check_as_arbiter(const Game& game, Reporter& reporter);

}  // namespace pgnlint::rules
